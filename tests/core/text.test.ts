import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { shortened } from '../../src/core/base/limits.ts';
import { quote } from '../../src/core/base/problems.ts';
import { queryOf, sealOf } from '../../src/core/records/challenge.ts';
import { withFirmEnd } from '../../src/core/records/link-ends.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { linkOfText, textOfLink } from '../../src/core/storage/link.ts';
import { inspect } from '../../src/games/quest/authoring/inspect.ts';
import { drawing } from '../../src/games/quest/text/draw.ts';
import { cellsOf, widthOf, wrap } from '../../src/kit/layout.ts';
import { asArgument } from '../../src/kit/prose.ts';
import { addressOf, readAddress } from '../../src/ui/address.ts';
import { quest } from '../support/quest.ts';
import { begin, typist } from '../support/runs.ts';
import { tinyWorld } from '../support/sessions.ts';

it.each([
  ['goal', 4],
  ['목표', 4],
  ['목표'.normalize('NFD'), 4],
  ['e\u0301', 1],
  ['👨‍👩‍👧', 2],
  ['\u200fשָׁלוֹם', 4],
  ['█░♥', 3],
])('measures %s as %i cells', (text, cells) => {
  expect(cellsOf(text)).toBe(cells);
});

it('wraps by cells, and Japanese between its letters but never before a stop', () => {
  expect(wrap('종을 울리고 집으로 가자', 12)).toEqual(['종을 울리고', '집으로 가자']);
  expect(wrap('かねをならす。かえる。', 12)).toEqual(['かねをなら', 'す。かえる。']);
});

it.each(['종을 울리고 집으로 가자 ', '鐘を鳴らして家に帰ろう。', '🔔🔔 ', '가나다라마'])(
  "keeps a goal of %s out of Quest's map",
  (words) => {
    const { view } = quest(`goal: ${words.repeat(7)}\n${tinyWorld('Bells')}`).frame;
    const rows = drawing.panel({ ...view, lesson: null }, 79, 24);
    expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(79);
  },
);

it('never cuts a character in two', () => {
  expect(quote(`a${'😀'.repeat(60)}`).isWellFormed()).toBe(true);
  expect(shortened('e\u0301'.repeat(3), 2)).toBe('e\u0301e\u0301…');
  expect(shortened('😀😀', 2)).toBe('😀😀');
});

const KEYBOARDS = {
  'full-width letters': (line) =>
    line
      .replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))
      .replaceAll(' ', '\u3000'),
  'a capital and a stop': (line) => `${line[0].toUpperCase()}${line.slice(1)}. `,
  'an ellipsis': (line) => `${line}…`,
  'an ideographic stop': (line) => `${line}。`,
  'unseen marks': (line) => `\u200e${line.replaceAll(' ', '\u00a0')}\u200b`,
  'Turkish capitals': (line) => line.toLocaleUpperCase('tr'),
};

it.each(['wizert', 'labyrinth', 'quest', 'villain'])(
  '%s reads each choice from any keyboard',
  async (id) => {
    const game = await manifestOf(id).load();
    const options = await optionsFor(game, {});
    const reading = (line) => typist(begin(game, '3', options)).send(line).understood;
    for (const { command } of typist(begin(game, '3', options)).frame.choices) {
      for (const [name, typed] of Object.entries(KEYBOARDS))
        expect(reading(typed(command)), `${command} with ${name}`).toBe(reading(command));
    }
  },
);

it.each(['&then it rains.', '! It rains.', '&c.'])(
  'keeps every word of a place that says "%s"',
  (words) => {
    const { source, findings } = inspect(tinyWorld('Rain').replace('A yard.', words));
    expect([findings, source.data.places.yard]).toEqual([[], words]);
  },
);

it('still lets a world name a text and use it again', () => {
  const text = tinyWorld('Twins')
    .replace('A shed.', '&dull Nothing here.')
    .replace('A yard.', '*dull');
  expect(inspect(text).source.data.places).toEqual({
    shed: 'Nothing here.',
    yard: 'Nothing here.',
  });
});

it.each(['game.json', 'my game.json', "it's $HOME!.json", 'a"b`c\\', '~x;y*', 'игра.json'])(
  'prints %s so that a shell reads it back',
  (path) => {
    expect(execFileSync('sh', ['-c', `printf %s ${asArgument(path)}`], { encoding: 'utf8' })).toBe(
      path,
    );
  },
);

it.each(['7', 'wow_', 'the end.', 'a-', '(x)', 'né'])(
  'a challenge on the seed "%s" survives a chat',
  (seed) => {
    const fields = queryOf(1, { mode: 'classic' }, seed);
    const released = addressOf('wizert', { challenge: sealOf('wizert', fields), ...fields });
    const link = withFirmEnd(released);
    expect(link).toMatch(/[a-z\d]$/i);
    const arrivals = [link, released].flatMap((each) =>
      ['', '.', ').', '!', '%E3%80%82'].map((mark) => each + mark),
    );
    for (const hash of [...arrivals, released.replace(/[_.-]$/, '')])
      expect(readAddress(hash).request, hash).toMatchObject({
        seed,
        isDamaged: false,
        asked: { mode: 'classic' },
      });
    expect(readAddress(released.replace('seed=', 'seed=x')).request.isDamaged).toBe(true);
  },
);

it('opens a packed link that gained a stop or lost its last mark, and no other damage', async () => {
  const texts = Array.from({ length: 300 }, (_, index) => `story ${index ** 5}`);
  const links = await Promise.all(texts.map((text) => linkOfText(text, 1000)));
  const cut = links.findIndex((link) => /[^_-][_-]$/.test(link));
  for (const link of [links[cut], `${links[cut]}.`, `${links[cut]}),`, links[cut].slice(0, -1)])
    expect(await textOfLink(link, 1000)).toBe(texts[cut]);
  await expect(textOfLink(links[cut].slice(0, -3), 1000)).rejects.toThrow('damaged');
});
