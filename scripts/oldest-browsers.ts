import type { Plugin } from 'vite';

/** The first of each with `:has()`, subgrids and compression streams. `ui/too-old.css` tells them apart. */
const OLDEST = { safari: '16.4', chrome: '117', firefox: '121' } as const;

/** What the page's code and styles are rewritten for. */
export const TARGET = [
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari}`,
  `chrome${OLDEST.chrome}`,
  `edge${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
];

/** It needs no script, since an older browser may not read ours. Its player can still try to reach their saves. */
export const TOO_OLD = `<input id="try-anyway" type="checkbox" hidden>
<div id="too-old" role="alert" hidden>
<h1>This browser is too old</h1>
<p>Please update it, or open this page in another. It needs Safari ${OLDEST.safari} (on an iPad or iPhone, iOS ${OLDEST.safari}), Chrome or Edge ${OLDEST.chrome}, or Firefox ${OLDEST.firefox}, or a later one.</p>
<p>Nothing that you saved here is lost.</p>
<label for="try-anyway">Try it anyway</label>
</div>`;

export function tooOldNotice(): Plugin {
  return {
    name: 'too-old-notice',
    transformIndexHtml: (page) => page.replace('</body>', `${TOO_OLD}</body>`),
  };
}
