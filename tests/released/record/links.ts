// Links as the Share dialog, the studio and `catacade duel` make them, each with what it leads to.

import { DAILIES, manifestOf } from '../../../src/catalog.ts';
import { DOCUMENT_BYTES } from '../../../src/core/base/limits.ts';
import { challengeOf } from '../../../src/core/records/challenge.ts';
import { duelOf, proofOf } from '../../../src/core/records/duel.ts';
import { addressOf, withFirmEnd } from '../../../src/core/records/link-ends.ts';
import { duelName, outcomeOf } from '../../../src/core/records/rivals.ts';
import { writeReplay } from '../../../src/core/replay/replay.ts';
import { letBotPlay } from '../../../src/core/sim/bot.ts';
import { setupFor } from '../../../src/core/sim/editions.ts';
import { inMode } from '../../../src/core/sim/modes.ts';
import { Run } from '../../../src/core/sim/run.ts';
import { linkOfText } from '../../../src/core/storage/link.ts';
import { addressOfDaily } from '../../../src/ui/address.ts';
import { dailyOn } from '../daily.ts';
import { DAY } from './command.ts';

/** The last seed ends in a mark, so its link needs a firm end. */
const STARTS = [
  ['wizert', '7', { mode: 'deep', kit: 'drover', tier: 2, twists: 'still,hat' }],
  ['labyrinth', '7', { mode: 'puzzle', grade: 'easy', twists: 'edgeless' }],
  ['villain', '7', { mode: 'campaign', character: 'mummer', tier: 9, twists: 'ink' }],
  ['traphouse', '7', { mode: 'campaign', tier: 10, players: 2, friends: 'ladle', twists: 'china' }],
  ['traphouse', '7', { mode: 'run', players: 3 }],
  ['labyrinth', 'Zoë & co.', { mode: 'puzzle', lesson: 2 }],
];

const linkTo = (page, query) => withFirmEnd(addressOf(page, query));

async function begun(id, seed, asked) {
  const { game, options } = await setupFor(await manifestOf(id).load(), asked);
  return Run.begin(game, seed, options);
}

async function challenge(run) {
  const { edition, seed, options } = run.start;
  return { link: linkTo(run.game.id, await challengeOf(run)), start: { edition, seed, options } };
}

/** Against the naive bot, whose games are short. */
async function duels(run) {
  const bots = await inMode(manifestOf(run.game.id), run.start.options.mode).loadBots();
  letBotPlay(run, bots, 'naive');
  const told = { outcome: outcomeOf(run), kept: duelName(run.game.id, run.start) };
  const link = async (name, proof) => linkTo(run.game.id, await duelOf(run, name, proof));
  return [
    { ...told, link: await link('Zoë', await proofOf(run)), name: 'Zoë', isProved: true },
    { ...told, link: await link(''), name: '', isProved: false },
  ];
}

async function replay(run) {
  const link = await linkOfText(writeReplay(run), DOCUMENT_BYTES);
  return { link: linkTo('replay', { link }), result: run.result() };
}

async function daily({ manifest }) {
  const asked = manifest.daily ?? {};
  const start = await dailyOn(DAY, await manifest.load(), asked);
  return { link: addressOfDaily(manifest.id, asked), day: DAY, start };
}

export async function links(source) {
  const runs = await Promise.all(STARTS.map((start) => begun(...start)));
  const [own, shipped] = await Promise.all(
    [source, 'muddy-mammoth'].map((world) => begun('quest', '7', { world })),
  );
  const packed = await linkOfText(source, DOCUMENT_BYTES);
  const turnGames = runs.filter(({ game }) => manifestOf(game.id).pace === 'turns');
  return {
    challenges: await Promise.all([...runs, own].map(challenge)),
    dailies: await Promise.all(DAILIES.map(daily)),
    duels: (await Promise.all([...turnGames, runs[3]].map(duels))).flat(),
    replays: await Promise.all(turnGames.map(replay)),
    // A world that ships may be edited, so its link is held only to the title.
    worlds: [
      { link: linkTo('quest', { link: packed }), title: own.game.labelOf(own.start.options) },
      {
        link: (await challenge(shipped)).link,
        title: shipped.game.labelOf(shipped.start.options),
      },
    ],
    studio: { link: linkTo('workshop', { link: packed }), source },
  };
}
