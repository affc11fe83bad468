// PixiJS registers every kind of drawing with its renderers, so the bundler can drop none of them.
// Traphouse draws only sprites cut from canvases. Once the lines that name the rest are gone, it is dropped.

import type { Plugin } from 'vite';

/** All that the cut-down PixiJS is known to do. Masks, filters and text are gone too. */
const KEPT = [
  'CanvasRenderer',
  'CanvasSource',
  'Container',
  'DOMAdapter',
  'Sprite',
  'Texture',
  'WebGLRenderer',
];

const EVERYTHING = /^.+$/s;
const listed = (...names: string[]): RegExp[] =>
  names.map((name) => new RegExp(`^  ${name},?$`, 'm'));
const patchOf = (name: string): RegExp => new RegExp(`Object\\.assign\\(${name}\\.prototype[^;]+;`);

/** What is taken out of each file of `pixi.js/lib`. */
const CUTS: Readonly<Record<string, readonly RegExp[]>> = {
  // Traphouse tells PixiJS to skip these two, so they would be shipped and never fetched.
  'environment-browser/browserAll': [EVERYTHING],
  'environment-webworker/webworkerAll': [EVERYTHING],
  'spritesheet/init': [EVERYTHING],
  'rendering/init': listed('AlphaMask', 'ColorMask', 'StencilMask', 'VideoSource'),
  'rendering/renderers/shared/system/SharedSystems': listed(
    'AlphaMaskPipe',
    'StencilMaskPipe',
    'GenerateTextureSystem',
    'ExtractSystem',
  ),
  'rendering/renderers/canvas/CanvasRenderer': listed(
    'AlphaMaskPipe',
    'CanvasStencilMaskPipe',
    'CanvasGraphicsAdaptor',
  ),
  'rendering/renderers/gl/WebGLRenderer': [/, GlMeshAdaptor, GlGraphicsAdaptor/],
  // WebGPU's shaders, and its way to fill uniforms.
  'rendering/batcher/shared/DefaultShader': [/const gpuProgram = [^;]+;/, /^ +gpuProgram,$/m],
  'rendering/renderers/shared/shader/Shader': [/gpuProgram = GpuProgram\.from.+/],
  'unsafe-eval/init': [patchOf('GpuUboSystem'), patchOf('ParticleBuffer')],
  // These write code for `eval`, and `pixi.js/unsafe-eval` replaces the methods that call them.
  'rendering/renderers/gl/shader/GlShaderSystem': [/return generateShaderSyncCode.+/],
  'rendering/renderers/gl/shader/GlUniformGroupSystem': [/return generateUniformsSync.+/],
  'rendering/renderers/gl/GlUboSystem': [/generateUboSync: .+/],
};

/** It fails the build if an update has moved what it cuts, or if a game asks for more than is kept. */
export function leanPixi(): Plugin {
  const uncut = new Set(Object.keys(CUTS));
  return {
    name: 'lean-pixi',
    enforce: 'pre',
    transform(code, id): string | null {
      const asked = /^import \{([^}]+)\} from 'pixi\.js'/m.exec(code)?.[1]?.split(',') ?? [];
      for (const name of asked.map((each) => each.trim()))
        if (name && !name.startsWith('type ') && !KEPT.includes(name))
          this.error(`${name} may need a part of PixiJS that scripts/lean-pixi.ts cuts.`);
      const file = /\/pixi\.js\/lib\/(.+)\.mjs$/.exec(id)?.[1] ?? '';
      if (!uncut.delete(file)) return null;
      return (CUTS[file] ?? []).reduce((rest, cut) => {
        if (!cut.test(rest)) this.error(`PixiJS no longer has ${cut}. See scripts/lean-pixi.ts.`);
        return rest.replace(cut, '');
      }, code);
    },
    generateBundle(): void {
      if (uncut.size > 0) this.error(`PixiJS no longer loads ${[...uncut].join(', ')}.`);
    },
  };
}
