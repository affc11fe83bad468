import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { scoresOrNone } from '../../../core/records/scores.ts';
import type { AskedOptions } from '../../../core/sim/contract.ts';
import { findLatest } from '../../../core/storage/find.ts';
import { capitalised } from '../../../kit/prose.ts';
import { addressOfDaily } from '../../../ui/address.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { OpeningProps } from '../../../ui/turns/parts.ts';
import { useFocusWithin } from '../../../ui/use-focus.ts';
import { useLater } from '../../../ui/use-later.ts';
import { useMore } from '../../../ui/use-more.ts';
import { LESSONS } from '../content/puzzle/lessons.ts';
import { GRADES } from '../content/puzzle/table.ts';
import { game } from '../index.ts';
import { cellPicture } from './art/cells.ts';
import { heroPicture, otyughPicture, shadowPicture } from './art/figures.ts';
import { PALETTE } from './art/palette.ts';
import './opening.css';

const FIGURES = {
  lessons: heroPicture,
  puzzles: (frame: number): Bitmap => otyughPicture('unhurt', frame),
  dungeons: shadowPicture,
};

const poster = remembered((kind: keyof typeof FIGURES): Bitmap => {
  const [cave, figure] = [cellPicture(['east', 'west', 'south'], 1), FIGURES[kind](0)];
  cave.stamp(figure, (cave.width - figure.width) >> 1, (cave.height - figure.height) >> 1);
  return cave;
});

function Heading({
  kind,
  line,
}: {
  readonly kind: keyof typeof FIGURES;
  readonly line: string;
}): VNode {
  return (
    <div class="heading">
      <Picture bitmap={poster(kind)} palette={PALETTE} />
      <h2>{capitalised(kind)}</h2>
      <p>{line}</p>
    </div>
  );
}

function Page({ profile, onBegin, onBack, onResume }: OpeningProps): VNode | null {
  const { value: past, failure } = useLater(
    useCallback(async () => {
      const wins = (await scoresOrNone(profile.store)).filter(
        (score) => score.game === game.id && score.status === 'won',
      );
      return {
        latest: (await findLatest(profile, game)).slot?.name,
        done: wins.map(({ table }) => table?.options.lesson),
      };
    }, [profile]),
  );
  const [making, setMaking] = useState<string>();
  const isKnown = past !== undefined || failure !== undefined;
  const page = useMore(useFocusWithin<HTMLDivElement>(String(isKnown), true));
  if (!isKnown) return null;
  const { latest, done = [] } = past ?? {};
  const resume = latest ? (onBack ?? ((): void => onResume(latest))) : undefined;
  const next = LESSONS.findIndex((_, index) => !done.includes(index + 1)) + 1;
  const begin = (asked: AskedOptions): void => onBegin({ mode: 'puzzle', ...asked });
  return (
    <div class="mouth" ref={page}>
      {resume && (
        <Button main onPick={resume}>
          Continue
        </Button>
      )}
      {!resume && next > 0 && (
        <Button main onPick={() => begin({ lesson: next })}>
          {next === 1 ? 'New here? Start with lesson 1' : `Go on to lesson ${next}`}
        </Button>
      )}
      {!resume && onBack && <Button onPick={onBack}>Back to the game</Button>}
      <section>
        <Heading
          kind="puzzles"
          line="The map is drawn, and the Otyughs are hidden. Find them by thought, with never a guess."
        />
        <div class="ways">
          {GRADES.map((grade) => (
            <Button
              key={grade}
              onPick={() => {
                setMaking(grade);
                begin({ grade });
              }}
            >
              {making === grade ? 'Making it…' : capitalised(grade)}
            </Button>
          ))}
          <a class="button" href={addressOfDaily(game.id, { mode: 'puzzle' })}>
            Today's puzzle
          </a>
        </div>
      </section>
      <section>
        <Heading kind="lessons" line="Eight small puzzles, with one idea in each." />
        <div class="ways">
          {LESSONS.map(({ name }, index) => (
            <Button key={name} onPick={() => begin({ lesson: index + 1 })}>
              {index + 1}. {name} {done.includes(index + 1) && <small>Done</small>}
            </Button>
          ))}
        </div>
      </section>
      <section>
        <Heading
          kind="dungeons"
          line="Find the exit in the dark. Classic has thieves and Shadows, and Fair never needs a guess."
        />
        <div class="ways">
          <Button onPick={() => onBegin({ mode: 'classic' })}>Classic</Button>
          <Button onPick={() => onBegin({ mode: 'fair' })}>Fair</Button>
        </div>
      </section>
    </div>
  );
}

export function OpeningHelp({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog closer="Close" title="Which to play" onClose={onClose}>
      <p>The lessons take a minute or two each, and teach all that a puzzle needs.</p>
      <p>A dungeon is a hunt for gems and the way out, with the map unknown.</p>
      <p>Each is saved at every move, and has its own Help once it has begun.</p>
    </Dialog>
  );
}

export const OPENING = { label: 'Modes', Page };
