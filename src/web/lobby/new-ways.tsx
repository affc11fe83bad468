import type { VNode } from 'preact';
import { GAMES } from '../../catalog.ts';
import { addressOf } from '../../ui/address.ts';
import { Card } from './card.tsx';

interface Way {
  readonly game: string;
  readonly title: string;
  readonly text: string;
  readonly links: Readonly<Record<string, string>>;
}

/** A cabinet resumes its last game, so whoever has one might never come upon these. */
const WAYS: readonly Way[] = [
  {
    game: 'wizert',
    title: 'The Deep',
    text: 'Eight floors with no map. Listen at each door, and fight with no dice.',
    links: { 'Go down': addressOf('wizert', { mode: 'deep' }) },
  },
  {
    game: 'labyrinth',
    title: 'Puzzles',
    text: 'Find every Otyugh by thought alone. Eight short lessons, and then four grades.',
    links: { 'Take lesson 1': addressOf('labyrinth', { mode: 'puzzle', lesson: '1' }) },
  },
  {
    game: 'quest',
    title: 'New stories, and a studio',
    text: 'A muddy mammoth for the youngest, and a stolen pearl for the oldest. Or draw a map and make your own.',
    links: {
      'Read a story': addressOf('quest', { world: 'muddy-mammoth' }),
      'Make one': addressOf('workshop'),
    },
  },
  {
    game: 'villain',
    title: "The Villain's campaign",
    text: 'A game of cards, in three acts. The heroes that you spare fight for you.',
    links: { 'Take the road': addressOf('villain', { mode: 'campaign' }) },
  },
  {
    game: 'traphouse',
    title: "Traphouse's campaign",
    text: 'Ten floors, and the traps are yours to take over. Play alone, or with up to three friends.',
    links: {
      'Enter the house': addressOf('traphouse', { mode: 'campaign' }),
      'Play together': addressOf('traphouse'),
    },
  },
];

export function NewWays(): VNode {
  return (
    <>
      <p class="lead">
        Each game has a deep mode to win, with feats to earn. Any game that you have left half
        played waits in History.
      </p>
      <ul class="panels two">
        {GAMES.flatMap((manifest) =>
          WAYS.filter(({ game }) => game === manifest.id).map(({ title, text, links }) => (
            <Card key={title} manifest={manifest}>
              <h2>{title}</h2>
              <p>{text}</p>
              <div class="actions">
                {Object.entries(links).map(([label, address], index) => (
                  <a key={label} class={index === 0 ? 'button main' : 'button'} href={address}>
                    {label}
                  </a>
                ))}
              </div>
            </Card>
          )),
        )}
      </ul>
    </>
  );
}
