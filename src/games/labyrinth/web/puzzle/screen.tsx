import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { KeyedHelp } from '../../../../ui/keyed.tsx';
import { keyNames } from '../../../../ui/keymap.ts';
import type { HelpProps, MenuProps, Parts } from '../../../../ui/turns/parts.ts';
import { game } from '../../puzzle.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';
import { rulesOf } from '../../text/puzzle/help.ts';
import { passagesWords, surveyWords } from '../../text/puzzle/survey.ts';
import { KEYMAP } from '../keymap.ts';
import { paragraphs } from '../news.tsx';
import { CAVE_TUNE } from '../sounds.ts';
import { playSounds } from './enact.ts';
import { HintLegend, Legend } from './legend.tsx';
import { Play } from './play.tsx';
import './puzzle.css';

function Help({ view, onClose }: HelpProps<Puzzle>): VNode {
  const named = keyNames(KEYMAP);
  const { noDoubtSigns, noPencil, noHints } = view?.laws ?? {};
  return (
    <Dialog closer="Back to the game" title="How to play" class="wide" onClose={onClose}>
      <Legend laws={view?.laws} />
      {rulesOf(view).map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <p>
        {!noDoubtSigns &&
          'A cave is in doubt until clean air near it rules it out. The rest is for you to work out. '}
        Press a clue to see its caves, with their steps away. Press a cave to see its clues and
        every shot at it. A cell is named by its row and then its column.
      </p>
      <p>
        The arrow keys choose a cell. {named('enter')} steps in, {named('shoot')} shoots,{' '}
        {named('explore')} explores{!noPencil && ' and 1 to 3 pencil a mark'}. On a gamepad the
        stick chooses, X explores and Y shoots.
      </p>
      <KeyedHelp />
      {!noHints && (
        <p>A hint lights the clues to look at, then gives the reasoning, and then the move.</p>
      )}
      <HintLegend />
    </Dialog>
  );
}

function Menu({ conversation: { run }, onBegin, onClose }: MenuProps<Puzzle>): VNode {
  const [isInWords, setInWords] = useState(false);
  const { options } = run.start;
  return (
    <>
      <Button onPick={() => onBegin({ ...options })}>
        {options.grade ? 'Another puzzle (History keeps this one)' : 'Begin the lesson again'}
      </Button>
      <Button onPick={() => setInWords(true)}>The map in words</Button>
      {isInWords && (
        <Dialog title="The map in words" closer="Back to the game" onClose={onClose}>
          {paragraphs([...surveyWords(run.view()), ...passagesWords(run.view())])}
        </Dialog>
      )}
    </>
  );
}

export const parts: Parts<Puzzle> = {
  game,
  title: 'Labyrinth',
  class: 'labyrinth',
  tune: CAVE_TUNE,
  playSounds,
  keymap: KEYMAP,
  Play,
  Help,
  Menu,
};
