// How the documents of a store are named.

export const RUNS = 'runs';
/** Copies of runs as they were when they set a score, and then went on. */
export const ENDINGS = 'endings';
export const WORLDS = 'worlds';
/** Worlds that the player has opened. They stay when their runs are deleted. */
export const STORIES = 'stories';
/** What a challenge link gave to beat. */
export const DUELS = 'duels';
export const ENDING_PREFIX = 's-';

export function runFolder(gameId: string): string {
  return `${RUNS}/${gameId}`;
}

export function isEnding(id: string): boolean {
  return id.startsWith(ENDING_PREFIX);
}

export function runName(gameId: string, id: string): string {
  return `${isEnding(id) ? ENDINGS : RUNS}/${gameId}/${id}`;
}

export function gameInName(name: string): string {
  return name.split('/')[1] ?? '';
}

/** The part of a document's name that the player gives to ask for its run. */
export function idInName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** A damaged document is never written to. What goes on from its last good copy has this name. */
export function restoredName(name: string): string {
  return `${name}-restored`;
}

/** The name, and those of the damaged documents that it was restored from. */
export function withForerunners(name: string): string[] {
  const earlier = name.replace(/-restored$/, '');
  return earlier === name ? [name] : [name, ...withForerunners(earlier)];
}

/** An import keeps a run that went another way under its id and a number, as `id_2`. */
export function isFork(id: string): boolean {
  return /_\d+$/.test(id);
}

/** What a run's id has in common with those of its forks and its restored copies. */
export function familyOf(id: string): string {
  return id.replace(/(-restored)+$/, '').replace(/_\d+$/, '');
}
