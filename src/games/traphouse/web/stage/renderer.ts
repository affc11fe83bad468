import { signal } from '@preact/signals';
import { CanvasRenderer, type Container, DOMAdapter, WebGLRenderer } from 'pixi.js';
// Despite its name, this is what lets PixiJS run under a policy that forbids eval.
import 'pixi.js/unsafe-eval';
import type { Preferences } from '../../../../core/storage/preferences.ts';
import { optional, optionalLater } from '../../../../ui/optional.ts';
import { preferences } from '../../../../ui/preferences.ts';

export type Renderer = CanvasRenderer | WebGLRenderer;
type Choice = Preferences['renderer'];

const VOID = '#0b0812';

// Even its canvas renderer asks for WebGL. PixiJS copes with being given none, but not with a throw.
DOMAdapter.set({
  ...DOMAdapter.get(),
  createCanvas(width = 0, height = 0): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const ask = canvas.getContext.bind(canvas);
    const getContext = (kind: string, settings?: object): RenderingContext | null =>
      optional(() => ask(kind, settings)) ?? null;
    return Object.assign(canvas, { getContext });
  },
});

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

/** How long a lost WebGL context has to come back. */
const PATIENCE_MS = 3000;

/** The setting under which WebGL let the page down. The canvas draws in its place until a reload. */
export const failedChoice = signal<Choice | null>(null);

function giveUpOnWebGl(): void {
  failedChoice.value = preferences.peek().renderer;
}

async function createWebGl(): Promise<Renderer> {
  const renderer = await create(new WebGLRenderer());
  const { canvas } = renderer;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    // A phone takes the context from a hidden page, and gives it back only once that is shown.
    timer = setTimeout(() => (document.hidden ? wait() : giveUpOnWebGl()), PATIENCE_MS);
  };
  canvas.addEventListener('webglcontextlost', wait);
  canvas.addEventListener('webglcontextrestored', () => clearTimeout(timer));
  return renderer;
}

async function createFor(choice: Choice): Promise<Renderer> {
  const wantsWebGl = choice === 'webgl' || (choice === 'auto' && optional(hasFastWebGl));
  const fast = wantsWebGl ? await optionalLater(createWebGl) : undefined;
  return fast ?? create(new CanvasRenderer());
}

const made = new Map<Choice, Promise<Renderer>>();

/** One renderer serves every run, so that the next try starts at once. */
export function sharedRenderer(choice: Choice): Promise<Renderer> {
  const renderer = made.get(choice) ?? createFor(choice);
  made.set(choice, renderer);
  return renderer;
}

/** Whether the graphics card has taken its context away, so that nothing drawn is seen. */
export function isLost(renderer: Renderer): boolean {
  return renderer instanceof WebGLRenderer && renderer.context.isLost;
}

export function render(renderer: Renderer, root: Container): void {
  try {
    renderer.render(root);
  } catch (error) {
    // A driver may make a context, and then fail at the first shader.
    if (renderer instanceof WebGLRenderer) giveUpOnWebGl();
    else throw error;
  }
}
