// Answers for what is drawn in a place's picture, where the story has none of its own.

import { remembering } from '../../../kit/memo.ts';
import { PROPS, type Prop } from '../content/props.ts';
import { PROPS_BY_SCENE } from '../content/props-by-scene.ts';
import type { View } from '../rules/types.ts';
import { idOf } from '../rules/world/names.ts';
import type { World } from '../rules/world/world.ts';
import { filled } from './phrases.ts';
import { sceneryAnswer } from './scenery.ts';

const BY_NAME = new Map(
  Object.entries(PROPS).map(([names, prop]) => [names.split(' ')[0], { names, prop }]),
);

/** A world's own drawing may be laid over one of the box's. */
function propsIn(picture: string, { pictures }: World): Map<string, Prop> {
  const own = pictures.get(picture);
  const scene = own === undefined ? picture : idOf(/^\s*use (\S+) 0 0\s*$/m.exec(own)?.[1] ?? '');
  const drawn = pictures.has(scene) ? undefined : PROPS_BY_SCENE.get(scene);
  return new Map(
    (drawn?.split(' ') ?? [])
      .flatMap((name) => BY_NAME.get(name) ?? [])
      .flatMap(({ names, prop }) => names.split(' ').map((name) => [name, prop] as const)),
  );
}

const propsOf = remembering((world: World) => {
  const pictures = world.places.flatMap(({ guises }) =>
    guises.flatMap(({ picture }) => picture ?? []),
  );
  return new Map([...new Set(pictures)].map((picture) => [picture, propsIn(picture, world)]));
});

export function propWordsOf(world: World): string[] {
  const names = [...propsOf(world).values()].flatMap((props) => [...props.keys()]);
  return [...new Set(names)].flatMap((name) => [name, name.replace(/(?<!s)s$/, '')]);
}

/** "Can" is a small word to the parser, so it knows a watering can by the other. */
export function spokenProp(name: string): string {
  return name === 'watering' ? 'watering can' : name;
}

/** Undefined if the picture has nothing of that name. */
export function aboutProp(
  verb: string,
  name: string,
  view: View,
  world: World,
): string | undefined {
  const props = propsOf(world).get(view.picture);
  const prop = props?.get(name) ?? props?.get(`${name}s`) ?? props?.get(name.replace(/s$/, ''));
  if (!prop) return undefined;
  const own = verb === 'take' || verb === 'eat' || verb === 'open' ? prop[verb] : undefined;
  return (
    own ??
    filled(sceneryAnswer(verb, name) ?? prop.look, {
      name: spokenProp(name),
      kind: 'scenery',
    })
  );
}
