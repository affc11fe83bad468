import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { GAME_IDS, manifestOf } from '../../catalog.ts';
import { messageOf } from '../../core/base/problems.ts';
import { deleteRuns } from '../../core/records/deleting.ts';
import { dayOf } from '../../core/sim/seed.ts';
import type { Header } from '../../core/storage/headers.ts';
import { listRuns } from '../../core/storage/listing.ts';
import { isFork } from '../../core/storage/names.ts';
import type { Profile } from '../../core/storage/store.ts';
import { listedWords } from '../../kit/results.ts';
import { backlogIn } from '../../progress/backlog.ts';
import { catchUp } from '../../progress/catch-up.ts';
import { addressOfReplay, addressOfRun } from '../../ui/address.ts';
import { breathing } from '../../ui/breathe.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { optionalLater } from '../../ui/optional.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { Card, dateWords, Seed } from './card.tsx';
import { SweepDialog } from './sweep.tsx';

const RUNS_A_PAGE = 20;

/** What a run has earned must outlast it. */
async function reviewAndDelete(profile: Profile, runs: readonly Header[]): Promise<void> {
  const doomed = new Set(runs.map(({ name }) => name));
  await optionalLater(async () => {
    const unseen = (await backlogIn(profile.store)).filter(({ name }) => doomed.has(name));
    await catchUp(profile, unseen, { breathe: breathing() });
  });
  await deleteRuns(profile, runs);
}

function resultOf(run: Header): string {
  return listedWords(manifestOf(run.game), run);
}

interface ListProps {
  readonly title: string;
  readonly runs: readonly Header[];
  readonly onDelete: (run: Header) => void;
}

function Row({ run, onDelete }: Pick<ListProps, 'onDelete'> & { readonly run: Header }): VNode {
  const manifest = manifestOf(run.game);
  const verb = run.finished ? 'Open' : 'Resume';
  const which = `${manifest.title}: ${resultOf(run)}`;
  return (
    <Card manifest={manifest}>
      <h3>
        {manifest.title}{' '}
        <small>
          <bdi>{run.label}</bdi>
          {run.practice && ', practice'}
          {isFork(run.id) && ', imported copy'}
        </small>
      </h3>
      <p>{resultOf(run)}</p>
      <p class="small-print">
        {dateWords(run.savedAt)} · <Seed seed={run.seed} />
      </p>
      <div class="actions">
        <a
          class={run.finished ? 'button' : 'button main'}
          href={addressOfRun(run.game, run.name)}
          aria-label={`${verb} ${which}`}
        >
          {verb}
        </a>
        {run.trail !== null && run.turn > 0 && (
          <a
            class="button"
            href={addressOfReplay(run.game, run.name)}
            aria-label={`Watch ${which}`}
          >
            Watch
          </a>
        )}
        <button
          type="button"
          class="button"
          aria-label={`Delete ${which}`}
          onClick={() => onDelete(run)}
        >
          Delete
        </button>
      </div>
    </Card>
  );
}

function List({ title, runs, onDelete }: ListProps): VNode | null {
  const [shown, setShown] = useState(RUNS_A_PAGE);
  if (runs.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="panels small">
        {runs.slice(0, shown).map((run) => (
          <Row key={run.name} run={run} onDelete={onDelete} />
        ))}
      </ul>
      {runs.length > shown && (
        <Button onPick={() => setShown(shown + RUNS_A_PAGE)}>Show older ones</Button>
      )}
    </>
  );
}

export function History({ profile }: PageProps): VNode | null {
  const { value, failure } = useLater(
    useCallback(() => listRuns(profile.store, GAME_IDS), [profile]),
  );
  const [deleted, setDeleted] = useState<ReadonlySet<Header>>(new Set());
  const [isSweeping, setSweeping] = useState(false);
  const [doomed, setDoomed] = useState<Header | null>(null);
  if (failure) return <p class="lead">Saved games cannot be read just now ({failure}).</p>;
  if (!value) return null;
  const runs = value.runs.filter((run) => !deleted.has(run));
  const remove = (chosen: readonly Header[]): void => {
    setDoomed(null);
    setSweeping(false);
    reviewAndDelete(profile, chosen).then(
      () => setDeleted((earlier) => new Set([...earlier, ...chosen])),
      (error: unknown) => notify(`Deleting stopped (${messageOf(error)}).`),
    );
  };
  return (
    <>
      {runs.length === 0 && (
        <p class="lead">No games yet. Each one that you play will be here, with its replay.</p>
      )}
      {runs.length > 1 && (
        <div class="tools">
          <Button onPick={() => setSweeping(true)}>Delete many…</Button>
        </div>
      )}
      {isSweeping && (
        <SweepDialog
          runs={runs}
          now={profile.host.now()}
          onDelete={remove}
          onClose={() => setSweeping(false)}
        />
      )}
      <List
        title="Unfinished"
        runs={runs.filter(({ finished }) => !finished)}
        onDelete={setDoomed}
      />
      <List title="Finished" runs={runs.filter(({ finished }) => finished)} onDelete={setDoomed} />
      {value.faults.map((fault) => (
        <p class="lead" key={fault}>
          {fault}
        </p>
      ))}
      {doomed && (
        <Dialog title="Delete this game?" onClose={() => setDoomed(null)}>
          <p>
            {manifestOf(doomed.game).title} (<bdi>{doomed.label}</bdi>): {resultOf(doomed)}. It and
            its replay cannot be brought back.
            {doomed.finished && ' Its score stays.'}
            {!doomed.finished &&
              !doomed.practice &&
              dayOf(doomed.seed) &&
              ' As the first try of a daily, it will count as given up.'}
          </p>
          <div class="actions">
            <Button main first onPick={() => setDoomed(null)}>
              Keep it
            </Button>
            <Button onPick={() => remove([doomed])}>Delete it</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
