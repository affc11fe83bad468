// Named apart from their records, since monsters have attacks and attacks call monsters.

export type FirstMonster =
  | 'skeleton'
  | 'zombie'
  | 'voidwalker'
  | 'black-widow'
  | 'huntsman'
  | 'tarantula'
  | 'giant'
  | 'cyclops'
  | 'ogre'
  | 'scherik'
  | 'demon';

export type WingMonster =
  | 'footman'
  | 'bat'
  | 'mimic'
  | 'bust'
  | 'bonecaller'
  | 'wraith'
  | 'archer'
  | 'grub'
  | 'slime'
  | 'slimelet'
  | 'sparker'
  | 'crab'
  | 'toad'
  | 'imp'
  | 'stoker'
  | 'salamander'
  | 'tinker'
  | 'sentry'
  | 'mender'
  | 'lancer';

export type WingBoss = 'butler' | 'dowager' | 'sexton' | 'organist' | 'gullet' | 'architect';

export type MonsterKind = FirstMonster | WingMonster | WingBoss;
