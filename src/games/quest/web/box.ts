// The page's side of the picture box. A story shows few of its drawings, so each is fetched alone.

import { signal } from '@preact/signals';

/** Written in by the build, with commas between. */
declare const BOX_NAMES: string;

const NAMES = new Set(BOX_NAMES.split(','));
const asked = new Set<string>();

/** The drawings that have arrived, by name. */
export const fetched = signal<ReadonlyMap<string, string>>(new Map());

async function fetchDrawing(name: string): Promise<void> {
  const response = await fetch(`./pictures/${name.replaceAll(' ', '-')}.json`);
  const parts: Record<string, string> = await response.json();
  fetched.value = new Map([...fetched.value, ...Object.entries(parts)]);
}

export function isInBox(name: string): boolean {
  return NAMES.has(name);
}

/** Undefined until it has arrived. One that fails is asked for again when it is next drawn. */
export function fromBox(name: string): string | undefined {
  const text = fetched.peek().get(name);
  if (text === undefined && NAMES.has(name) && !asked.has(name)) {
    asked.add(name);
    fetchDrawing(name).catch(() => asked.delete(name));
  }
  return text;
}

const carriedIcons = new Map<string, string>();

export function iconAddress(icon: string): string {
  return carriedIcons.get(icon) ?? `./icons/${icon}.svg`;
}

/** A published story brings its pictures with it, and has nowhere to fetch others from. */
export function carry(
  drawings: Readonly<Record<string, string>>,
  icons: Readonly<Record<string, string>>,
): void {
  for (const name of NAMES) asked.add(name);
  fetched.value = new Map(Object.entries(drawings));
  for (const [icon, svg] of Object.entries(icons))
    carriedIcons.set(icon, `data:image/svg+xml,${encodeURIComponent(svg)}`);
}
