import { call, give, heal, hit, mana, sweep } from '../effects.ts';
import {
  bleed,
  cheapen,
  conjure,
  draw,
  dread,
  echo,
  edit,
  gift,
  gold,
  grow,
  mercy,
  might,
  per,
  ward,
  when,
} from './ploys.ts';
import { type Laws, on, type Power, type Reaction } from './powers.ts';

export interface Relic extends Power {
  readonly name: string;
  readonly icon: string;
  /** Only a boss gives it, and it has a price. */
  readonly isGreat?: boolean;
  /** It is found only by a villain with this much. */
  readonly needs?: { readonly dread?: number; readonly mercy?: number };
}

const law = (name: string, icon: string, laws: Partial<Laws>, ...reactions: Reaction[]): Relic => ({
  name,
  icon,
  laws,
  reactions,
});
const charm = (name: string, icon: string, ...reactions: Reaction[]): Relic => ({
  name,
  icon,
  reactions,
});
const great = (relic: Relic): Relic => ({ ...relic, isGreat: true });
const feared = (relic: Relic): Relic => ({ ...relic, needs: { dread: 2 } });
const loved = (relic: Relic): Relic => ({ ...relic, needs: { mercy: 2 } });
const eachTurn = (reaction: Reaction): Reaction => ({ ...reaction, once: 'turn' });
const firstTime = (reaction: Reaction): Reaction => ({ ...reaction, once: 'battle' });

export const RELICS: Readonly<Record<string, Relic>> = {
  longLead: law('Long Lead', 'rope-coil', { slots: 1 }),
  secondCane: law('Second Cane', 'bo', { strikes: 1 }),
  leadTip: law('Lead Tip', 'weight', { strikeDamage: 4 }),
  mourningBand: law('Mourning Band', 'ribbon', { sacrifices: 1 }, on('sacrifice', ward(3))),
  dinnerGong: law('Dinner Gong', 'gong', { eager: 1 }),
  cheeseRind: law('Cheese Rind', 'cheese-wedge', { tokensStay: 1 }, on('battle', call('Rat'))),
  ninthLife: law('Ninth Life', 'cat', { undying: 1 }, on('loss', draw(1))),
  spareCollar: law('Spare Collar', 'neck-bite', { summonDiscount: 1 }),
  glassHammer: law('Toffee Hammer', 'claw-hammer', { shatter: 2, freezesAt: -1 }),
  wetBlanket: law(
    'Wet Blanket',
    'blanket',
    { chillPercent: 20 },
    on('battle', give('chill', 1, 'foes')),
  ),
  blackSpot: law(
    'Ink Blot',
    'ink-swirl',
    { cursePercent: 25 },
    on('battle', give('curse', 1, 'foes')),
  ),
  deepJar: law('Deep Jar', 'mason-jar', { mostMana: 6 }, on('battle', mana(1))),
  slowCork: law(
    'Slow Cork',
    'round-bottom-flask',
    { poisonLasts: 1 },
    on('battle', give('poison', 1, 'foes')),
  ),
  bookmark: law('Bookmark', 'bookmark', { keepsHand: 1 }),
  pennyBlack: law('Lead Penny', 'coinflip', { pricePercent: -35 }),
  magpie: law('Magpie', 'bird-claw', { goldPercent: 50 }),
  spectacles: law('Spectacles', 'spectacles', { offers: 1 }, on('pickup', edit('erase'))),
  redPencil: law('Red Pencil', 'pencil', { improvedFinds: 1 }),
  campStool: law('Camp Stool', 'wooden-chair', { campDeeds: 1 }),
  hotBottle: law('Hot Bottle', 'waterskin', { restPercent: 20 }),
  falseBeard: law('False Beard', 'beard', { reprieve: 20 }),
  whiteHanky: law('White Hanky', 'flying-flag', { yieldPercent: 25 }),
  stoppedClock: law(
    'Stopped Clock',
    'pocket-watch',
    { furyFrom: 4 },
    { ...on('turn', mana(2)), every: 3 },
  ),
  bigSleeves: law('Big Sleeves', 'robe', { hand: 1 }),
  looseCobble: law('Loose Cobble', 'stone-block', { breakPercent: -35 }),

  oldSlipper: charm('Old Slipper', 'slippers', on('victory', heal(6, 'summons'), heal(2))),
  tinLid: charm('Tin Lid', 'cooking-pot', on('battle', ward(12))),
  tinderbox: charm('Tinderbox', 'matchbox', on('strike', give('burn', 3))),
  nettleGlove: charm('Nettle Glove', 'gloves', on('hurt', give('poison', 2))),
  piggyBank: charm('Stocking of Coins', 'socks', on('end', when('saving', ward(6)))),
  emptyPurse: charm('Empty Purse', 'shiny-purse', on('end', when('broke', hit(4)))),
  metronome: charm('Metronome', 'metronome', { ...on('play', mana(1)), every: 5 }),
  parrot: charm('Parrot', 'parrot-head', on('repeat', hit(5))),
  undertaker: charm("Undertaker's Tape", 'measure-tape', on('kill', mana(1), ward(5))),
  smallBell: charm('Passing Bell', 'ringing-alarm', on('loss', give('might', 1, 'allies'))),
  welcomeMat: charm('Welcome Mat', 'red-carpet', on('summon', give('might', 1), give('shield', 5))),
  hermitHood: charm("Hermit's Hood", 'hood', { ...on('turn', might(1), ward(3)), only: 'alone' }),
  styptic: charm('Styptic', 'dripping-tube', eachTurn(on('bleed', draw(1), ward(3)))),
  iceTongs: charm('Ice Tongs', 'pincers', eachTurn(on('cast', when('burning', give('chill', 1))))),
  dogEars: charm('Dog-Ears', 'book-pile', on('shuffle', sweep(6))),
  sleeveKnife: charm('Rubber Knife', 'curvy-knife', on('battle', conjure('Prop', 3))),
  openingNight: charm('Lucky Ticket', 'ticket', on('battle', echo(1))),
  crackedCup: charm('Cracked Cup', 'coffee-cup', { ...on('turn', mana(1)), only: 'hurt' }),
  gooseQuill: charm('Goose Quill', 'quill-ink', { ...on('trick', draw(1)), every: 3 }),
  porkPie: charm('Pork Pie', 'pie-slice', on('pickup', grow(8)), on('camp', grow(2))),
  thistle: charm('Thistle', 'thorn-helix', on('battle', give('thorns', 2, 'allies'))),
  backScratcher: charm('Back Scratcher', 'claw', on('strike', when('attacking', ward(4)))),
  wishbone: charm('Wishbone', 'broken-bone', firstTime(on('sacrifice', mana(2), draw(2)))),
  carbonPaper: charm('Tracing Paper', 'papers', on('pickup', edit('copy'), edit('improve'))),

  gibbet: feared(charm('Pocket Gibbet', 'gibbet', on('battle', per('dread', sweep(2))))),
  blackCap: feared(charm('Black Cap', 'executioner-hood', on('finish', grow(4), dread(1)))),
  tribute: feared(charm('Tribute Bowl', 'coins-pile', on('victory', per('dread', gold(6))))),
  quilt: loved(
    charm(
      'Patchwork Quilt',
      'sewing-needle',
      on('battle', per('mercy', give('shield', 3, 'allies'))),
    ),
  ),
  teaUrn: loved(charm('Tea Urn', 'teapot-leaves', on('victory', per('mercy', heal(1, 'allies'))))),
  signedPetition: loved(
    law('Petition', 'scroll-quill', { slots: 1 }, on('spare', edit('improve'), mercy(1))),
  ),

  everlasting: great(
    law(
      'Everlasting Wick',
      'candle-light',
      { burnLasts: 1, mostMana: -4 },
      on('battle', give('burn', 3, 'foes')),
    ),
  ),
  twoHeadstones: great(
    law('Two Headstones', 'hasty-grave', { gifts: 1, undying: 1, sacrifices: 1, mostMana: -2 }),
  ),
  redInk: great(law('Red Ink', 'bloody-stash', { spellsBleed: 1 })),
  leakyCrown: great(law('Leaky Crown', 'crown', { regen: 2, manaFades: 1, hand: -1, slots: -1 })),
  blackCoffee: great(
    law('Midnight Oil', 'lantern-flame', {
      regen: 1,
      hand: 1,
      restPercent: -100,
      mostMana: 3,
      campDeeds: 1,
    }),
  ),
  vowOfPoverty: great(
    law('Begging Bowl', 'bowl-of-rice', {
      regen: 1,
      goldPercent: -100,
      restPercent: 25,
      campDeeds: 1,
    }),
  ),
  curfewBell: great(law('Curfew Bell', 'bell-shield', { regen: 1, hand: 1, curfew: 4 })),
  loudHat: great(
    law(
      'Very Loud Hat',
      'top-hat',
      { regen: 1, keepsHand: 2 },
      on('battle', give('might', 1, 'foes')),
    ),
  ),
  ironCorset: great(
    law('Iron Corset', 'corset', { shieldLasts: 1, strikes: -1 }, on('battle', ward(10))),
  ),
  borrowedTime: great(
    law('Borrowed Time', 'sands-of-time', { regen: 1, furyFrom: -2 }, on('battle', draw(2))),
  ),
  ark: great(law('Small Ark', 'wood-canoe', { slots: 2, summonDiscount: 1, strikeDamage: -3 })),
  forgedPass: great(
    law('Forged Pardon', 'stamper', { firstDiscount: 2 }, on('battle', conjure('Writ', 3, 'deck'))),
  ),
  kidGloves: great(
    law('Kid Gloves', 'winter-gloves', { regen: 1, breakPercent: 40 }, on('battle', ward(6))),
  ),
  hairShirt: great(law('Hair Shirt', 'shirt', { regen: 1 }, on('repeat', bleed(2)))),
  blinkers: great(law('Blinkers', 'blindfold', { regen: 1, offers: -1, improvedFinds: 1 })),
  bigStick: great(
    law('Big Stick', 'wood-club', { strikes: 1, strikeDamage: 8, sacrifices: -1, hand: -1 }),
  ),
  poachersCoat: great(law("Poacher's Coat", 'lab-coat', { hand: 2, keepsHand: 1, mostMana: -5 })),
  magicLantern: great(law('Magic Lantern', 'film-projector', { hand: -1 }, on('turn', echo(1)))),
  marchingDrum: great(
    law(
      'Marching Drum',
      'drum',
      { restPercent: -20, eager: 1 },
      { ...on('turn', give('might', 1, 'allies')), every: 2 },
    ),
  ),
  hungryBook: great(
    charm(
      'Hungry Book',
      'evil-book',
      on('turn', bleed(1), draw(1), cheapen(1)),
      on('pickup', gift({ what: 'cards', rarity: 'rare' })),
    ),
  ),
};
