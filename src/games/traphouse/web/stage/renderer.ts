import { CanvasRenderer, WebGLRenderer } from 'pixi.js';
// Despite its name, this is what lets PixiJS run under a policy that forbids eval.
import 'pixi.js/unsafe-eval';
import type { Preferences } from '../../../../core/storage/preferences.ts';

export type Renderer = CanvasRenderer | WebGLRenderer;

const VOID = '#0b0812';

/** WebGL drawn in software is several times slower than a plain canvas. */
function hasFastWebGl(): boolean {
  const gl = document
    .createElement('canvas')
    .getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

async function create(renderer: Renderer): Promise<Renderer> {
  await renderer.init({
    background: VOID,
    roundPixels: true,
    antialias: false,
    skipExtensionImports: true,
  });
  // PixiJS builds one batch shader for all renderers, so they must agree on the size of a batch.
  renderer.limits.maxBatchableTextures = Math.min(16, renderer.limits.maxBatchableTextures);
  renderer.canvas.dataset.renderer = renderer.name;
  return renderer;
}

const made = new Map<Preferences['renderer'], Promise<Renderer>>();

/** One renderer serves every run, so that the next try starts at once. */
export function sharedRenderer(choice: Preferences['renderer']): Promise<Renderer> {
  const plain = (): Promise<Renderer> => create(new CanvasRenderer());
  const wantsWebGl = (): boolean => choice === 'webgl' || (choice === 'auto' && hasFastWebGl());
  const renderer =
    made.get(choice) ?? (wantsWebGl() ? create(new WebGLRenderer()).catch(plain) : plain());
  made.set(choice, renderer);
  return renderer;
}
