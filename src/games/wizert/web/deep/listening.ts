import type { Direction } from '../../../../kit/directions.ts';
import type { Sound } from '../../../../ui/sound/note.ts';
import { speaker } from '../../../../ui/sound/speaker.ts';
import type { DoorView, Heard } from '../../rules/deep/view-types.ts';
import { VOICES } from './voices.ts';

/** Two speakers cannot tell ahead from behind, so north is high and south is low. */
const SIDES: Readonly<Record<Direction, { readonly pan: number; readonly rate: number }>> = {
  north: { pan: 0, rate: 1.2 },
  south: { pan: 0, rate: 0.8 },
  east: { pan: 1, rate: 1 },
  west: { pan: -1, rate: 1 },
};

const VOICE_SECONDS = 0.5;
const ECHO_SECONDS = 0.22;
const GAP_SECONDS = 0.15;
const FAINT = 0.3;

export function voiceOf(sound: string, after = 0, loudness = 1): Sound {
  const voice: Sound = VOICES[sound as keyof typeof VOICES];
  return voice.map((note) => ({
    ...note,
    at: (note.at ?? 0) + after,
    volume: (note.volume ?? 1) * loudness,
  }));
}

/** All that a door's words tell: what is behind it, then what is further off, over its draught. */
function soundOfDoor(
  { heard, further, hasDraught }: DoorView,
  from: number,
): { sound: Sound; ends: number } {
  const voices: readonly Pick<Heard, 'sound' | 'hasEcho'>[] =
    heard.length > 0 ? heard : [{ sound: 'silence', hasEcho: false }];
  const all = [...voices, ...further.slice(0, 2)];
  const sound = all.flatMap(({ sound, hasEcho }, index) => {
    const [at, loudness] = [from + index * VOICE_SECONDS, index < voices.length ? 1 : FAINT];
    return [
      ...voiceOf(sound, at, loudness),
      ...(hasEcho ? voiceOf(sound, at + ECHO_SECONDS, loudness / 2) : []),
    ];
  });
  return {
    sound: hasDraught ? [...sound, ...voiceOf('draught', from)] : sound,
    ends: from + all.length * VOICE_SECONDS,
  };
}

export function isAudible({ way, heard }: DoorView): boolean {
  return way !== 'rock' && (way !== 'wall' || heard.length > 0);
}

let stops: (() => void)[] = [];

/** Plays each door in turn from its own side, and cuts off whatever the last room was still saying. */
export function listenAt(doors: readonly DoorView[], after = 0): void {
  for (const stop of stops) stop();
  let from = after;
  stops = doors.filter(isAudible).map((door) => {
    const { sound, ends } = soundOfDoor(door, from);
    from = ends + GAP_SECONDS;
    return speaker.play(sound, SIDES[door.direction]);
  });
}
