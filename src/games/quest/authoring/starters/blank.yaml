title: My Story
map: |
  garden
start: garden

places:
  garden: You are in a sunny garden.

events: {}
