import { idOf } from '../rules/world/names.ts';

/** By colour: a name, or a name and the icon of game-icons.net that it stands for. Names are permanent. */
const BY_COLOUR: Readonly<Record<string, string>> = {
  '#c98a4b':
    'door=wooden-door bridge=stone-bridge boat=sailboat ladder rope=rope-coil barrel box=cardboard-box-closed basket bread broom table chair=wooden-chair bed sign=wooden-sign log drum guitar boot=leather-boot bear=bear-face horse=horse-head owl monkey squirrel rabbit deer cookie bag=backpack wheel=cartwheel violin acorn nut=peanut',
  '#f5c431':
    'bell=ringing-bell crown ring=diamond-ring trophy=trophy-cup cheese=cheese-wedge banana candle=candle-light moon torch=flashlight trumpet honey=honey-jar lock=padlock lion duck chicken compass clock=alarm-clock wand=fairy-wand map=treasure-map scroll=scroll-unfurled pencil corn fairy',
  '#ef5a48':
    'book=book-cover fire=campfire balloon=balloons rocket car=city-car train=steam-locomotive magnet strawberry cherry crab fox carrot pumpkin pizza=pizza-slice kite ball=soccer-ball dragon=dragon-head house tent=camping-tent pirate=pirate-captain cat tiger=tiger-head',
  '#5cc063':
    'tree=oak leaf=oak-leaf cactus snake turtle dinosaur=diplodocus seed=plant-seed alien=alien-stare parrot=parrot-head bottle=wine-bottle',
  '#5aa9f0':
    'water=water-drop fish=tropical-fish whale=sperm-whale bird=sparrow gem=cut-diamond umbrella bucket=full-metal-bucket cup=coffee-cup well mirror=mirror-mirror phone=smartphone computer=laptop shield=round-shield wizard=wizard-face boy=baby-face net=fishing-net',
  '#c9ced9':
    'sword=broadsword hammer=claw-hammer axe=wood-axe scissors spoon feather ghost robot=vintage-robot rock=stone-pile castle tower=stone-tower stairs lever window cage=bird-cage knight=visored-helm wolf=wolf-head spider=hanging-spider bat elephant cow skull=dead-head anchor telescope cloud=fluffy-cloud snowman milk=milk-carton',
  '#d98be8':
    'potion=round-potion flower=daisy hat=top-hat witch=witch-face unicorn octopus butterfly pig sweet=wrapped-sweet crystal=crystal-ball monster=evil-minion glasses=spectacles glove=gloves question=uncertainty',
};

export const ICON_SOURCES: ReadonlyMap<
  string,
  { readonly source: string; readonly colour: string }
> = new Map(
  Object.entries(BY_COLOUR).flatMap(([colour, entries]) =>
    entries.split(' ').map((entry) => {
      const [name = '', source = name] = entry.split('=');
      return [name, { source, colour }] as const;
    }),
  ),
);

/** The icons that any world may ask for by name, each with the name of its file. */
export const ICONS: ReadonlyMap<string, string> = new Map(
  [...ICON_SOURCES.keys()].map((name) => [idOf(name), name]),
);
