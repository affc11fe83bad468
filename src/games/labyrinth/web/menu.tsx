import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { MenuProps } from '../../../ui/turns/parts.ts';
import type { Labyrinth } from '../rules/types.ts';
import { mapInWords } from '../text/map-words.ts';
import { Setup } from './setup.tsx';

export function Menu({ conversation, onBegin, onClose }: MenuProps<Labyrinth>): VNode {
  const [open, setOpen] = useState<'setup' | 'words' | null>(null);
  const { run } = conversation;
  const send = (line: string): void => {
    onClose();
    conversation.send(line);
  };
  return (
    <>
      <Button onPick={() => send('reset')}>Reset dungeon</Button>
      <Button onPick={() => send('restart')}>Restart game</Button>
      <Button onPick={() => onBegin({ mode: 'fair' })}>New Fair dungeon</Button>
      <Button onPick={() => setOpen('setup')}>Dungeon settings</Button>
      <Button onPick={() => setOpen('words')}>The map in words</Button>
      <p class="small-print">
        Reset tries this map again, as practice. Restart makes a new one. A Fair one never needs a
        guess. History keeps the game that you leave.
      </p>
      {open === 'setup' && (
        <Setup present={run.start.options} onBegin={onBegin} onClose={() => setOpen(null)} />
      )}
      {open === 'words' && (
        <Dialog title="The map in words" onClose={onClose}>
          <Button main onPick={onClose}>
            Back to the game
          </Button>
          {mapInWords(run.view()).map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
