import type { BuildOptions } from 'vite';

/** Left to itself the bundler turns each `const` into a `var`, which the engine cannot fold. */
export function bundling(output: object = {}): BuildOptions['rolldownOptions'] {
  return { optimization: { inlineConst: true }, output: { topLevelVar: false, ...output } };
}
