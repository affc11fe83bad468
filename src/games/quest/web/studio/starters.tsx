import type { VNode } from 'preact';
import BLANK from '../../authoring/starters/blank.yaml?raw';
import LOST_DOG from '../../authoring/starters/lost-dog.yaml?raw';
import TOLL_BRIDGE from '../../authoring/starters/toll-bridge.yaml?raw';
import { Art } from '../art.tsx';

const STARTERS = [
  {
    text: BLANK,
    title: 'My own story',
    about: 'One place, and three steps to follow.',
    scene: 'garden',
    figure: 'pencil',
  },
  {
    text: LOST_DOG,
    title: 'The Lost Dog',
    about: 'A key and a gate. Change it as you like.',
    scene: 'cave',
    figure: 'dog',
  },
  {
    text: TOLL_BRIDGE,
    title: 'The Toll Bridge',
    about: 'Coins, a dark cellar and two endings.',
    scene: 'pond',
    figure: 'troll',
  },
];

export function Starters({ onPick }: { readonly onPick: (text: string) => void }): VNode {
  return (
    <div class="starters">
      {STARTERS.map(({ text, title, about, scene, figure }) => (
        <button type="button" key={title} onClick={() => onPick(text)}>
          <span class="poster">
            <Art name={scene} scene />
            <Art name={figure} />
          </span>
          <b>{title}</b>
          <span>{about}</span>
        </button>
      ))}
    </div>
  );
}
