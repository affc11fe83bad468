// A long note takes longer to make than a frame lasts, so notes are made away from the page.

import './no-device.ts';
import { ZZFX } from 'zzfx';
import type { Order, Samples } from './synthesiser.ts';

addEventListener('message', ({ data: { key, parameters } }: MessageEvent<Order>) => {
  const samples = Float32Array.from(ZZFX.buildSamples(...parameters));
  postMessage({ key, samples, sampleRate: ZZFX.sampleRate } satisfies Samples, {
    transfer: [samples.buffer],
  });
});
