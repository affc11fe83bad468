import { effect } from '@preact/signals';
import { optional, optionalLater } from '../optional.ts';
import { preferences } from '../preferences.ts';
import { type Note, parametersOf, type Sound, type Tune } from './note.ts';

type Synthesiser = typeof import('zzfx').ZZFX;

interface Manner {
  readonly volume?: number;
  /** From −1, left, to 1. */
  readonly pan?: number;
  /** Above 1 is higher and quicker. */
  readonly rate?: number;
}

interface Channels {
  readonly synthesiser: Synthesiser;
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly music: GainNode;
}

const LOOK_AHEAD_SECONDS = 0.35;
const SCHEDULE_MS = 100;

/** Plays synthesised sound. Before the first gesture a sound is dropped, so none can pile up. */
class Speaker {
  private channels: Channels | undefined;
  private loading = false;
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly buffersByNote = new WeakMap<Note, AudioBuffer>();

  /** ZzFX makes its audio context on import, which a browser allows only after a gesture. */
  wake(): void {
    void optionalLater(async () => this.channels?.context.resume());
    if (this.loading) return;
    this.loading = true;
    // Or an iPhone's silent switch would mute the game, whatever its volumes say.
    optional(() => Object.assign(Reflect.get(navigator, 'audioSession'), { type: 'playback' }));
    void optionalLater(async () => this.connect((await import('zzfx')).ZZFX));
  }

  /** Gives a way to cut the sound off. */
  play(sound: Sound, { volume = 1, pan = 0, rate = 1 }: Manner = {}): () => void {
    const { channels } = this;
    if (channels?.context.state !== 'running' || preferences.peek().effectsVolume === 0)
      return () => {};
    const { context } = channels;
    const output = optional(() => {
      const gain = new GainNode(context, { gain: volume });
      gain.connect(new StereoPannerNode(context, { pan })).connect(channels.effects);
      for (const note of sound)
        this.start(channels, note, gain, context.currentTime + (note.at ?? 0), rate);
      return gain;
    });
    return () => output?.disconnect();
  }

  /** Plays a tune round and round until the function that it gives is called. */
  loop(tune: Tune, channel: 'music' | 'effects' = 'music'): () => void {
    let output: GainNode | undefined;
    let began: number | undefined;
    let scheduledTo = 0;
    const schedule = (): void => {
      const { channels } = this;
      if (channels?.context.state !== 'running' || document.hidden) return;
      const { context } = channels;
      if (!output) output = new GainNode(context);
      output.connect(channels[channel]);
      began ??= context.currentTime;
      const from = Math.max(scheduledTo, context.currentTime - began);
      scheduledTo = context.currentTime - began + LOOK_AHEAD_SECONDS;
      if (channels[channel].gain.value === 0) return;
      for (const note of tune.notes) {
        const at = note.at ?? 0;
        const next = at + Math.ceil((from - at) / tune.seconds) * tune.seconds;
        if (next < scheduledTo) this.start(channels, note, output, began + next, 1);
      }
    };
    const timer = setInterval(() => optional(schedule), SCHEDULE_MS);
    return () => {
      clearInterval(timer);
      output?.gain.setTargetAtTime(0, output.context.currentTime, 0.1);
    };
  }

  private connect(synthesiser: Synthesiser): void {
    const context = synthesiser.audioContext;
    // A crowd of sounds at once would otherwise clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -12, ratio: 8 });
    limiter.connect(context.destination);
    const effects = new GainNode(context);
    const music = new GainNode(context);
    effects.connect(limiter);
    music.connect(limiter);
    effect(() => {
      effects.gain.value = preferences.value.effectsVolume ** 2;
      music.gain.value = preferences.value.musicVolume ** 2;
    });
    this.channels = { synthesiser, context, effects, music };
  }

  private start(
    channels: Channels,
    note: Note,
    output: AudioNode,
    time: number,
    rate: number,
  ): void {
    const buffer = this.buffersByNote.get(note) ?? this.synthesise(channels, note);
    const source = new AudioBufferSourceNode(channels.context, { buffer, playbackRate: rate });
    source.connect(output);
    source.start(Math.max(0, time));
  }

  private synthesise({ synthesiser, context }: Channels, note: Note): AudioBuffer {
    const parameters = parametersOf(note);
    let buffer = this.buffers.get(parameters.join());
    if (!buffer) {
      const samples = synthesiser.buildSamples(...parameters);
      buffer = context.createBuffer(1, samples.length, synthesiser.sampleRate);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(parameters.join(), buffer);
    }
    this.buffersByNote.set(note, buffer);
    return buffer;
  }
}

export const speaker = new Speaker();
