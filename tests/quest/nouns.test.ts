// Any word of a description is answered by repeating its sentence. A noun deserves more.

import { expect, it } from 'vitest';
import { LATER_WORLDS, quest } from '../support/quest.ts';
import { arranged, typist } from '../support/runs.ts';

/** From an article to the end of its noun, as far as that can be told without a dictionary. */
const PHRASE =
  /(?<=\b(?:a|an|the|your|his|her) )[a-z]+(?: (?!(?:a|an|the|is|are|to|of|in|on)\b)[a-z]+){0,2}/g;
const NO_THING = /^(north|south|east|west|way)\b/;

it.each(LATER_WORLDS)(
  '$id has something to say of each noun, in later descriptions too',
  ({ data, world }) => {
    const { run } = quest(data);
    const unanswered = [];
    for (const [place, { id, guises, dark }] of world.places.entries()) {
      for (const [index, { text = '', after }] of guises.entries()) {
        const play = typist(
          arranged(run, (state) => {
            Object.assign(state, { place, visited: [place] });
            if (index > 0) state.done[after] = 1;
            if (dark?.without >= 0) state.where[dark.without] = -1;
            else if (dark) state.done[dark.until] = 1;
          }),
        );
        const isSeen = (word) => play.send(`look at the ${word}`).events.length > 0;
        for (const phrase of text.toLowerCase().match(PHRASE) ?? [])
          if (!NO_THING.test(phrase) && !phrase.split(' ').some(isSeen))
            unanswered.push(`${id}: ${phrase}`);
      }
    }
    expect(unanswered).toEqual([]);
  },
);
