import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { manifestOf } from '../../../src/catalog.ts';
import { setupFor } from '../../../src/core/sim/editions.ts';
import { inMode } from '../../../src/core/sim/modes.ts';
import { DIGESTS, digestsOf } from '../frozen.ts';
import { corpusOf } from './corpus.ts';
import { dataFolder } from './data-folder.ts';
import { links } from './links.ts';
import { dailies, feats } from './lists.ts';
import { deep } from './plans/deep.ts';
import { puzzle } from './plans/puzzle.ts';
import { campaignParty, endlessParty, traphouseCampaign } from './plans/traphouse.ts';
import { villainCampaign } from './plans/villain-campaign.ts';
import { worlds } from './plans/worlds.ts';
import { savesOf } from './saves.ts';
import { story } from './story.ts';

/**
 * What to record of each Game. A later release needs only those with a new mode or edition. A plan has:
 *
 * - `id` and `settings`, which name the Game.
 * - `variants(mode)`: the settings whose tables are pinned. `sweeps` lists those whose seeds are.
 * - `games(mode)`: plays from a seed, for saves. `stretches(mode, unused)`: short plays, for the corpus.
 *   Both are drawn from until nothing is missing. A play is `{name, run, next, steps}`.
 * - `wrong(run, dice)`: inputs that may be refused. `signs(step)`: what else is worth a case.
 */
const PLANS = {
  deep,
  puzzle,
  'villain-campaign': villainCampaign,
  'traphouse-campaign': traphouseCampaign,
  'campaign-party': campaignParty,
  'endless-party': endlessParty,
  worlds,
};

/** The highest would take minutes. The window is wide, since one save is much like the next. */
const PACKING = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };

async function modeOf(name, plan) {
  const manifest = inMode(manifestOf(plan.id), plan.settings.mode);
  const { game } = await setupFor(await manifest.load(), plan.settings);
  const [content, bots] = await Promise.all([manifest.loadContent(), manifest.loadBots?.()]);
  const mode = { name, game, content, bots, ...plan };
  return { ...mode, ...(await plan.prepare?.(mode)) };
}

export async function record(folder) {
  const write = (name, bytes) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
    console.log(`${name}: ${Math.ceil(bytes.length / 1000)} kB`);
  };
  const pack = (name, data) =>
    write(`${name}.json.br`, brotliCompressSync(JSON.stringify(data), { params: PACKING }));

  for (const [name, plan] of Object.entries(PLANS)) {
    const mode = await modeOf(name, plan);
    pack(`corpus/${name}`, corpusOf(mode));
    pack(`saves/${name}`, await savesOf(mode));
  }
  pack('dailies', await dailies());
  pack('feats', await feats());
  const published = await story();
  pack('story', published);
  const sent = await links(published.source);
  pack('links', sent);
  const { archive, ...stored } = await dataFolder(published, sent);
  pack('data-folder', stored);
  write('archive.gz', archive);
  write(DIGESTS, digestsOf(folder));
}
