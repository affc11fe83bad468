import type { Content, Listing } from '../../../../core/text/content.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { twistListings } from '../../../../kit/twists.ts';
import { GRADES, type Recipe } from '../../content/puzzle/table.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';
import { between } from '../phrases.ts';
import { RULES } from './help.ts';

function sizeWords({ rows, cols, otyughs }: Recipe): string {
  return `${rows} × ${cols}, ${between(otyughs)} Otyughs`;
}

function needWords({ halts, haltsIfDeep }: Recipe): string {
  if (halts[1] === 0) return 'One clue at a time is enough.';
  return haltsIfDeep === null
    ? `${between(halts)} steps take two clues together.`
    : `${halts[0]} or more steps take two clues, or ${haltsIfDeep} with one that takes three or the count of those left.`;
}

export const content: Content<Puzzle> = {
  list: ({ grades, lessons, twists }): Listing[] => [
    {
      kind: 'monster',
      id: 'otyugh',
      name: 'Otyugh',
      text: `${RULES.strong} ${RULES.faint} ${RULES.arrows}`,
    },
    { kind: 'trap', id: 'pit', name: 'Pit', text: RULES.breeze },
    ...GRADES.map((id) => ({
      kind: 'grade',
      id,
      name: capitalised(id),
      text: `${sizeWords(grades[id])}, for ${grades[id].points} points. ${needWords(grades[id])}`,
    })),
    ...twistListings(twists),
    ...lessons.map(({ name, idea }, index) => ({
      kind: 'lesson',
      id: String(index + 1),
      name,
      text: idea,
    })),
  ],
};
