// Links that were sent from the releases after the first, and the dailies that they lead to.

import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { DOCUMENT_BYTES } from '../../src/core/base/limits.ts';
import { readDuel } from '../../src/core/records/duel.ts';
import { asSent } from '../../src/core/records/link-ends.ts';
import { duelName } from '../../src/core/records/rivals.ts';
import { Playback, readReplay } from '../../src/core/replay/replay.ts';
import { gameFor } from '../../src/core/sim/modes.ts';
import { textOfLink } from '../../src/core/storage/link.ts';
import { readAddress } from '../../src/ui/address.ts';
import { openRun } from '../../src/ui/open-run.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { dailyOn } from './daily.ts';
import { frozen, RELEASES } from './frozen.ts';

async function runOf(link, day = undefined) {
  const { gameId, request } = readAddress(link);
  const profile = memoryProfile();
  if (day) profile.host.today = () => day;
  return (await openRun(profile, await manifestOf(gameId).load(), request)).slot.run;
}

const packedIn = (link) => textOfLink(readAddress(link).request.asked.link, DOCUMENT_BYTES);

describe.each(RELEASES)('%s', (release) => {
  const { challenges, dailies, duels, replays, worlds, studio } = frozen(release, 'links');

  it.each(challenges)('the challenge %# starts the same game', async ({ link, start }) => {
    expect(asSent(link).seal).toBe('whole');
    expect((await runOf(link)).start).toEqual({ ...start, practice: false });
  });

  it.each(dailies)("$link starts the day's game", async ({ link, day, start }) => {
    expect((await runOf(link, day)).start).toMatchObject(start);
  });

  it.each(duels)('the duel %# has the same rival', async ({ link, kept, isProved, ...told }) => {
    const { gameId, fields, seal } = asSent(link);
    const { start, rival, isBelied } = await readDuel(await manifestOf(gameId).load(), fields, {
      now: 1,
    });
    expect([seal, isBelied, rival.inputs !== null]).toEqual(['whole', false, isProved]);
    expect(rival).toMatchObject(told);
    expect(duelName(gameId, start)).toBe(kept);
  });

  it.each(replays)('the replay %# plays', async ({ link, result }) => {
    const replay = readReplay(await packedIn(link));
    const game = await gameFor(await manifestOf(replay.game).load(), replay.options);
    expect(new Playback(game, replay).finish().result()).toEqual(result);
  });

  it.each(worlds)('a link opens $title', async ({ link, title }) => {
    const { game, start } = await runOf(link);
    expect(game.labelOf(start.options)).toBe(title);
  });

  it('a link to the studio names its page, and holds the text', async () => {
    const pages = manifestOf('quest').pages.map(({ id }) => id);
    expect(pages).toContain(readAddress(studio.link).gameId);
    expect(await packedIn(studio.link)).toBe(studio.source);
  });

  it.each(frozen(release, 'dailies'))('the dailies of $id $asked stand', async (daily) => {
    const game = await manifestOf(daily.id).load();
    const days = {};
    for (const day of Object.keys(daily.days)) days[day] = await dailyOn(day, game, daily.asked);
    expect(days).toEqual(daily.days);
  });
});
