import type { VNode } from 'preact';
import type { Types } from '../../core/sim/types.ts';
import { QuestionDialog } from '../question.tsx';
import type { Conversation } from '../use-session.ts';

/** The question that the latest reply put, if it put one. */
export function Asking<T extends Types>({
  conversation: { exchanges, send },
}: {
  readonly conversation: Conversation<T>;
}): VNode | null {
  const question = exchanges.at(-1)?.reply.question;
  if (!question) return null;
  return <QuestionDialog question={question} onAnswer={(agrees) => send(agrees ? 'yes' : 'no')} />;
}
