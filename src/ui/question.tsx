import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Question } from '../core/text/words.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface Props {
  readonly question: Question;
  readonly onAnswer: (agrees: boolean) => void;
}

/** Asks before something that cannot be undone. Enter and Escape both keep things as they are. */
export function QuestionDialog({ question, onAnswer }: Props): VNode {
  const id = useId();
  return (
    <Dialog title="Are you sure?" onClose={() => onAnswer(false)}>
      <p id={id}>{question.text}</p>
      <div class="actions">
        <Button main first describedBy={id} onPick={() => onAnswer(false)}>
          {question.no}
        </Button>
        <Button onPick={() => onAnswer(true)}>{question.yes}</Button>
      </div>
    </Dialog>
  );
}
