import { Dice } from '../src/core/sim/dice.ts';
import { ROOMS } from '../src/games/wizert/content/rooms.ts';
import { EDITIONS } from '../src/games/wizert/content/tuning.ts';
import { type Comparison, compare, loadPeer } from './measure.ts';
import { playAtRandom, startBuilt } from './random-play.ts';

interface Story {
  readonly currentChoices: readonly { readonly text: string }[];
  ContinueMaximally(): string;
  ChooseChoiceIndex(index: number): void;
}

/** Wizert in ink: the same rooms and enemies, a knot for each room, and one for a fight. */
function inkSource(): string {
  const { cells = [], enemies, side = 5 } = EDITIONS.classic[1] ?? {};
  const knots = cells.map(({ room, enemy }, place) => {
    const foe = enemy && enemies?.[enemy];
    const [row, col] = [Math.floor(place / side), place % side];
    const ways = [
      row > 0 && `+ [North] -> r${place - side}`,
      row < side - 1 && `+ [South] -> r${place + side}`,
      col < side - 1 && `+ [East] -> r${place + 1}`,
      col > 0 && `+ [West] -> r${place - 1}`,
    ];
    return [
      `=== r${place} ===`,
      ROOMS[room].name,
      ROOMS[room].description,
      foe && `{hp${place} > 0: -> fight("${foe.name}", hp${place}, ${foe.damage}) ->}`,
      place === cells.length - 1 ? 'You have escaped! -> again' : 'You have {hp} HP and {mp} MP.',
      ...ways,
    ];
  });
  const foeHealth = cells.map(
    ({ enemy }, place) => `hp${place} = ${enemy ? enemies?.[enemy].hp : 0}`,
  );
  return [
    'VAR hp = 100',
    'VAR mp = 200',
    ...foeHealth.map((line) => `VAR ${line}`),
    '-> r0',
    ...knots.flat(),
    `=== fight(name, ref foe, damage) ===
    - (round)
    ~ hp -= damage
    The {name} strikes for {damage} damage. You have {hp} HP left.
    {hp <= 0: ->-> again}
    You have {hp} HP and {mp} MP.
    + {mp >= 3} [Attack]
      ~ mp -= 3
      ~ foe -= 5
      You spend 3 MP. Your Fireball burns the {name} for 5 damage. It has {foe} HP left.
      {foe <= 0: The {name} is defeated. ->->}
    + {mp >= 5} [Heal]
      ~ mp -= 5
      ~ hp += 3
      You spend 5 MP and heal your wounds. You have {hp} HP.
    + [Flee]
      {RANDOM(0, 1) == 0: You escape from the {name}. ->->}
      You fail to escape.
    - -> round`,
    '=== again ===',
    'The game is over.',
    '+ [Play again]',
    ...['hp = 100', 'mp = 200', ...foeHealth].map((line) => `~ ${line}`),
    '-> r0',
  ]
    .filter(Boolean)
    .join('\n');
}

/** Both take choices at random, game after game, and give the text and the choices of each turn. */
export async function text(
  name: string,
  game: string,
  turns: number,
  mode?: string,
): Promise<Comparison> {
  const play = await startBuilt(game, mode);
  const { Compiler } = loadPeer<{ Compiler: new (source: string) => { Compile(): Story } }>(
    'inkjs/full',
  );
  const story = new Compiler(inkSource()).Compile();
  story.ContinueMaximally();
  const dice = Dice.seeded('text');

  const ours = (): number => playAtRandom(play, dice, turns);
  const peer = (): number => {
    for (let turn = 0; turn < 2000; turn++) {
      story.ChooseChoiceIndex(dice.between(0, story.currentChoices.length - 1));
      if (story.ContinueMaximally() === '') throw new Error('The story said nothing.');
    }
    return 2000;
  };
  return compare(
    name,
    'a second',
    () => ours,
    () => peer,
  );
}
