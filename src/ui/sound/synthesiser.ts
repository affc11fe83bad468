import { remembering } from '../../kit/memo.ts';
import { type Note, parametersOf } from './note.ts';

export interface Order {
  readonly key: string;
  readonly parameters: (number | undefined)[];
}

export interface Samples {
  readonly key: string;
  readonly samples: Float32Array<ArrayBuffer>;
  readonly sampleRate: number;
}

/** Has a worker make each different note once. */
export class Synthesiser {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting = new Map<string, (buffer: AudioBuffer) => void>();
  private readonly buffers = new Map<string, Promise<AudioBuffer>>();

  constructor() {
    this.worker.onmessage = ({ data: { key, samples, sampleRate } }: MessageEvent<Samples>) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      this.waiting.get(key)?.(buffer);
      this.waiting.delete(key);
    };
  }

  readonly bufferOf = remembering((note: Note) => this.order(note));

  private order(note: Note): Promise<AudioBuffer> {
    const parameters = parametersOf(note);
    const key = parameters.join();
    let buffer = this.buffers.get(key);
    if (!buffer) {
      buffer = new Promise((resolve) => this.waiting.set(key, resolve));
      this.buffers.set(key, buffer);
      this.worker.postMessage({ key, parameters } satisfies Order);
    }
    return buffer;
  }
}
