import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../core/base/problems.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { MenuProps } from '../../../ui/turns/parts.ts';
import type { Labyrinth } from '../rules/types.ts';
import { mapInWords } from '../text/map-words.ts';
import { noteWanderers, Setup } from './setup.tsx';

export function Menu({ conversation, onBegin, onClose }: MenuProps<Labyrinth>): VNode {
  const [open, setOpen] = useState<'setup' | 'fair' | 'words' | null>(null);
  const [refusal, setRefusal] = useState<string>();
  const { run } = conversation;
  const send = (line: string): void => {
    onClose();
    conversation.send(line);
  };
  // The same size as now. Where such settings allow no fair dungeon, the form is the place to change them.
  const beginFair = (): void => {
    try {
      noteWanderers(run.start.options);
      onBegin({ ...run.start.options, mode: 'fair', thieves: 0, shadows: 0 });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      setRefusal(error.message);
      setOpen('fair');
    }
  };
  return (
    <>
      <Button onPick={() => send('reset')}>Reset dungeon</Button>
      <Button onPick={() => send('restart')}>Restart game</Button>
      <Button onPick={beginFair}>New Fair dungeon</Button>
      <Button onPick={() => setOpen('setup')}>Dungeon settings</Button>
      <Button onPick={() => setOpen('words')}>The map in words</Button>
      <p class="small-print">
        Reset tries this map again, as practice. Restart makes a new one. A Fair one never needs a
        guess. History keeps the game that you leave.
      </p>
      {open === 'setup' && (
        <Setup present={run.start.options} onBegin={onBegin} onClose={() => setOpen(null)} />
      )}
      {open === 'fair' && (
        <Setup
          present={{ ...run.start.options, mode: 'fair' }}
          refusal={refusal}
          onBegin={onBegin}
          onClose={() => setOpen(null)}
        />
      )}
      {open === 'words' && (
        <Dialog title="The map in words" closer="Back to the game" onClose={onClose}>
          {mapInWords(run.view()).map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
