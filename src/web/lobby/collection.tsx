import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { MODES, type Mode } from '../../catalog.ts';
import type { Logbook } from '../../core/records/logbook.ts';
import type { Listing } from '../../core/text/content.ts';
import { type FilledShelf, shelvesOf } from '../../progress/collection.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Gauge } from '../../ui/gauge.tsx';
import type { Gallery, PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { useLogbook } from '../use-logbook.ts';
import { Backlog, Unloaded, useModePicker } from './picker.tsx';

const COLLECTED = MODES.filter(({ manifest }) => manifest.loadGallery);

interface ShelfProps extends Gallery {
  readonly shelf: FilledShelf;
  readonly onLook: (listing: Listing) => void;
}

function ShelfOf({ shelf: { heading, things }, Portrait, onLook }: ShelfProps): VNode {
  return (
    <>
      <h2>
        {heading}{' '}
        <small>
          {things.filter(({ isMet }) => isMet).length} of {things.length}
        </small>
      </h2>
      <ul class="shelf-of-things">
        {things.map((thing) => {
          const portrait = (
            <span class="portrait">
              <Portrait listing={thing} />
            </span>
          );
          return thing.isMet ? (
            <li key={thing.id}>
              <button type="button" onClick={() => onLook(thing)}>
                {portrait}
                {thing.name}
              </button>
            </li>
          ) : (
            <li key={thing.id} class="unmet" aria-hidden="true">
              {portrait}?
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Shelves({
  mode,
  logbook,
}: {
  readonly mode: Mode;
  readonly logbook: Logbook;
}): VNode | null {
  const [shown, show] = useState<Listing | null>(null);
  const { value, failure } = useLater(
    useCallback(
      () => Promise.all([shelvesOf(mode, logbook), mode.manifest.loadGallery?.()]),
      [mode, logbook],
    ),
  );
  const [shelves = [], gallery] = value ?? [];
  if (!gallery) return failure ? <Unloaded /> : null;
  const things = shelves.flatMap((shelf) => shelf.things);
  const met = things.filter(({ isMet }) => isMet).length;
  return (
    <>
      <Gauge value={met} most={things.length} unit="met" />
      <p class="small-print">
        {met > 0
          ? 'Press one to read its rules.'
          : 'Whatever you meet in a game is kept here, with its rules.'}
      </p>
      {shelves.map((shelf) => (
        <ShelfOf key={shelf.kind} shelf={shelf} {...gallery} onLook={show} />
      ))}
      {shown && (
        <Dialog title={shown.name} class="thing" closer="Back" onClose={() => show(null)}>
          <span class="portrait">
            <gallery.Portrait listing={shown} />
          </span>
          <p>{shown.text}</p>
        </Dialog>
      )}
    </>
  );
}

export function Collection({ profile, request }: PageProps): VNode {
  const logbook = useLogbook(profile, 'all');
  const [mode, picker] = useModePicker('collection', COLLECTED, request);
  return (
    <>
      {picker}
      <Backlog />
      {logbook && <Shelves key={COLLECTED.indexOf(mode)} mode={mode} logbook={logbook} />}
    </>
  );
}
