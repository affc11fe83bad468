import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Direction } from '../../../../kit/directions.ts';
import type { Manuscript, Section } from '../../authoring/editing/manuscript.ts';
import type { Mistake } from '../../rules/world/fields.ts';

/** What the author is working on. With `direction`, it is that side of a place. */
export interface Focus {
  readonly section: Section;
  readonly name: string;
  readonly direction?: Direction;
}

export interface Fault extends Mistake {
  readonly isWarning?: boolean;
}

/** What every part of the studio works with. */
export interface Desk {
  readonly story: Manuscript;
  readonly focus: Focus | undefined;
  readonly faults: readonly Fault[];
  /** A change that cannot be made is explained, and gives false. Those of one `run` are one step to undo. */
  edit(change: (story: Manuscript) => Manuscript, run?: string): boolean;
  /** Makes something, and turns to it. */
  make(section: Section, maker: (story: Manuscript) => { story: Manuscript; name: string }): void;
  show(focus: Focus | undefined): void;
  paint(picture: string): void;
  playFrom(place: string): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new TypeError('A part of the studio is outside it.');
  return desk;
}

export function faultsUnder(faults: readonly Fault[], path: readonly string[]): Fault[] {
  return faults.filter((fault) => path.every((step, index) => fault.path[index] === step));
}
