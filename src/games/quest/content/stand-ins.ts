/** What the book shows in the place of a picture that is missing, by what that was of. */
export const STAND_INS = {
  place: 'field',
  player: 'girl',
  item: 'parcel',
  person: 'someone',
  thing: 'question',
  scenery: 'question',
} as const;
