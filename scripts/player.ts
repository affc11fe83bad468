// The page that a published story is put into.

import { createHash } from 'node:crypto';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { TARGET, TOO_OLD } from './oldest-browsers.ts';

/** Its policy lets in its own script and style by their hashes, and nothing else at all. */
function pageOf(script: string, style: string, notice: string): string {
  const hash = (text: string): string =>
    `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; img-src data:; worker-src blob:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="catacade-story" content="{{story}}">
<meta name="catacade-source" content="{{source}}">
<link rel="icon" href="data:,">
<title>A story</title>
<style>${style}</style>
</head>
<body>
<div id="story">If the story does not open, this file is cut short or this browser runs no scripts. Save it again, and open it in a browser.</div>
${TOO_OLD}
<script>${script}</script>
<!--
Made with Catacade. Icons are from game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0.

${notice}
-->
</body>
</html>
`;
}

function escaped(text: string, form: (code: string) => string): string {
  return text.replace(/[^\n -~]/g, (letter) =>
    form(letter.charCodeAt(0).toString(16).padStart(4, '0')),
  );
}

/** The page has no other file, so the worker that makes its sounds goes inside it. */
function inlineWorker(): Plugin {
  return {
    name: 'inline-worker',
    enforce: 'pre',
    transform(code, id): string | null {
      if (!id.endsWith('/sound/synthesiser.ts')) return null;
      const inlined = code.replace(/new Worker\(new URL.*\)(?=;)/, 'new InlineWorker()');
      return `import InlineWorker from './worker.ts?worker&inline';\n${inlined}`;
    },
  };
}

/** `licences` is called once the bundle is made. */
export async function buildPlayer(config: InlineConfig, licences: () => string): Promise<string> {
  const { output } = (await build({
    ...config,
    plugins: [inlineWorker(), config.plugins],
    worker: { plugins: () => [config.plugins] },
    build: {
      write: false,
      target: TARGET,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input: 'src/games/quest/web/player/main.tsx', output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  const style = output
    .flatMap((file) => (file.type === 'asset' ? String(file.source) : []))
    .join('');
  const script = output[0].code.trim().replace(/<(?=\/script|!--)/gi, '\\x3c');
  return pageOf(
    escaped(script, (code) => `\\u${code}`),
    escaped(style.trim(), (code) => `\\${code} `),
    escaped(licences(), () => '').replaceAll('--', '-'),
  );
}
