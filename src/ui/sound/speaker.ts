import { effect } from '@preact/signals';
import { optional, optionalLater } from '../optional.ts';
import { preferences } from '../preferences.ts';
import type { Note, Sound, Tune } from './note.ts';
import { Synthesiser } from './synthesiser.ts';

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
const OPENING_MS = 150;
/** A note that is made later than this would belong to nothing that is on the screen. */
const LATEST_SECONDS = 0.5;

/** Plays synthesised sound. Before the first gesture a sound is dropped, so none can pile up. */
class Speaker {
  private channels: Channels | undefined;
  private loading = false;

  /** A browser allows sound only after a gesture. */
  wake(): void {
    void optionalLater(async () => this.channels?.context.resume());
    if (this.loading) return;
    this.loading = true;
    // Or an iPhone's silent switch would mute the game, whatever its volumes say.
    optional(() => Object.assign(Reflect.get(navigator, 'audioSession'), { type: 'playback' }));
    // Opening the device is slow, and the answer to the first press must not wait for it.
    setTimeout(() => optional(() => this.connect()), OPENING_MS);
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

  private connect(): void {
    const context = new AudioContext();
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
    this.channels = { synthesiser: new Synthesiser(), context, effects, music };
  }

  private start(
    { synthesiser, context }: Channels,
    note: Note,
    output: AudioNode,
    time: number,
    rate: number,
  ): void {
    void optionalLater(async () => {
      const buffer = await synthesiser.bufferOf(note);
      if (context.currentTime - time > LATEST_SECONDS) return;
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
      source.connect(output);
      source.start(Math.max(0, time));
    });
  }
}

export const speaker = new Speaker();
