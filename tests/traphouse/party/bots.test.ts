import { expect, it } from 'vitest';
import { letBotPlay } from '../../../src/core/sim/bot.ts';
import { bots as campaignBots } from '../../../src/games/traphouse/bots/campaign/index.ts';
import { CampaignBot } from '../../../src/games/traphouse/bots/campaign/skilled.ts';
import { bots } from '../../../src/games/traphouse/bots/index.ts';
import { Partner } from '../../../src/games/traphouse/bots/party.ts';
import { SkilledBot } from '../../../src/games/traphouse/bots/skilled.ts';
import { BUTTONS, IDLE, tickOf } from '../../../src/games/traphouse/rules/input.ts';
import { viewFrom } from '../../../src/games/traphouse/rules/view.ts';
import { visiting } from '../../support/descent.ts';
import { fallen, party, partyIn } from '../../support/party.ts';
import { range } from '../../support/runs.ts';

/** A bot beside a person who does nothing after the first tick. It gives the events. */
function beside(run, ticks, buttons = 0) {
  const { tuning } = run;
  const bot = tuning.descent ? new CampaignBot(tuning) : new SkilledBot(tuning);
  const partner = new Partner(bot, (seat) => seat === 0);
  return range(ticks).flatMap((tick) => {
    const person = tick === 0 ? { ...IDLE, buttons } : IDLE;
    return run.play(tickOf([person, partner.next(viewFrom(run.view(), 1))])).events;
  });
}

const ofKinds = (events, ...kinds) => events.filter(({ kind }) => kinds.includes(kind));

for (const mode of ['campaign', 'easy']) {
  it.each(['spawn', 'treasure', 'stairs'])(
    `in ${mode}, leaves a %s room's doors, chest and stairs to a person`,
    (kind) => {
      const events = beside(
        partyIn(kind, 2, () => {}, { mode }),
        900,
      );
      expect(ofKinds(events, 'entered', 'opened', 'perks-offered')).toEqual([]);
    },
  );

  it(`in ${mode}, takes its own share of a chest and nobody else's`, () => {
    const run = partyIn(
      'treasure',
      2,
      (_, room) => Object.assign(room, { chest: ['ak47', 'health'] }),
      { mode },
    );
    beside(run, 600, BUTTONS.use);
    expect(run.view().items.map(({ hunter }) => hunter)).toEqual([0, 0]);
  });

  it(`in ${mode}, walks over to revive a person`, () => {
    const down = ({ players: [person] }) => Object.assign(person, fallen(), { x: person.x - 150 });
    const events = beside(partyIn('spawn', 2, down, { mode }), 120);
    expect(ofKinds(events, 'revived')).toMatchObject([{ hunter: 0, by: 1 }]);
  });
}

it.each(['campaign', 'easy'])('in %s, goes into a fight to revive a person', (mode) => {
  const rescues = range(4, 1).map((seed) => {
    const inFight = (state, room) => {
      Object.assign(room, { phase: 'fighting', waves: Array(3).fill(Array(8).fill('giant')) });
      Object.assign(state.players[0], fallen(240), { y: (room.row + 1.5) * 40 });
      state.players[1].y = (room.row + room.rows - 1.5) * 40;
    };
    return ofKinds(beside(partyIn('fight', 2, inFight, { mode, seed }), 480), 'revived').length;
  });
  expect(Math.min(...rescues)).toBeGreaterThan(0);
});

it("spends none of a person's coins", () => {
  const rich = ({ progress }) => Object.assign(progress, { coins: 5000 });
  const { run } = visiting('shop', rich, { route: 'back', settings: { players: 2 } }).play;
  expect(ofKinds(beside(run, 300), 'paid')).toEqual([]);
});

it.each([
  ['campaign', campaignBots],
  ['run', bots],
])('takes a party of three in %s to the second floor, each with a perk', (mode, all) => {
  const run = letBotPlay(
    party(3, { mode }),
    { ...all, mostTurns: 30_000, isDone: ({ level }) => level > 1 },
    'skilled',
  );
  const { level, players } = run.view();
  expect([level, players.map(({ perks, tally }) => perks.length > 0 && tally.kills > 0)]).toEqual([
    2,
    [true, true, true],
  ]);
});
