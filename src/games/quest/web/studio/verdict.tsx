import type { VNode } from 'preact';
import { counted } from '../../../../kit/prose.ts';
import { CAST, type Manuscript, namesIn } from '../../authoring/editing/manuscript.ts';
import type { Finding } from '../../authoring/source.ts';
import { VERDICTS } from '../../authoring/verdicts.ts';
import type { Fault } from './desk.ts';
import type { Check } from './use-check.ts';
import { plainly } from './words.ts';

interface Props {
  readonly check: Check;
  /** Mistakes are given by their lines. */
  readonly isText: boolean;
  readonly onFault: (fault: Fault) => void;
  readonly onFinding: (finding: Finding) => void;
  readonly onMend: (story: Manuscript) => void;
  readonly onReplay: () => void;
  readonly onEnding: () => void;
}

/** A story that only lacks an ending has no mistake yet: it is not finished, and this is what to do next. */
function Coach({
  story,
  onEnding,
}: { readonly story: Manuscript } & Pick<Props, 'onEnding'>): VNode {
  if (namesIn(story, 'places').length < 2)
    return (
      <p>
        <b>Step 1 of 3.</b> Press a + on the map to add a place.
      </p>
    );
  if (namesIn(story, ...CAST).length === 0)
    return (
      <p>
        <b>Step 2 of 3.</b> Put an item or a person in it. Their buttons are above the map.
      </p>
    );
  return (
    <>
      <p>
        <b>Step 3 of 3.</b> Add as much as you like. Then say how the player wins.
      </p>
      <button type="button" class="go" onClick={onEnding}>
        Add an ending
      </button>
    </>
  );
}

export function Verdict({
  check,
  isText,
  onFault,
  onFinding,
  onMend,
  onReplay,
  onEnding,
}: Props): VNode {
  const { story, playable, faults, findings, proof } = check;
  const verdict = playable ? proof?.verdict : 'invalid';
  const isUnfinished =
    story && !isText && findings.length === 1 && findings[0]?.message.startsWith('No event ends');
  if (isUnfinished)
    return (
      <section class="verdict" aria-label="The verdict">
        <div class="summary" aria-live="polite">
          <Coach story={story} onEnding={onEnding} />
        </div>
      </section>
    );
  const isByLine = isText || !story;
  return (
    <section class={`verdict ${verdict ?? ''}`} aria-label="The verdict">
      <div class="summary">
        <p aria-live="polite">
          {verdict ? (
            <>
              <b>
                {verdict === 'invalid' && !isByLine
                  ? 'Something needs fixing before you can play.'
                  : VERDICTS[verdict]}
              </b>{' '}
              ({verdict})
            </>
          ) : (
            'Checking…'
          )}
        </p>
        {proof && proof.walkthrough.length > 0 && (
          <button type="button" onClick={onReplay}>
            {verdict === 'dead-end' ? 'Replay the dead end' : 'Show how to win'} (
            {counted(proof.walkthrough.length, 'step')})
          </button>
        )}
      </div>
      <ul>
        {isByLine &&
          findings.map((finding, index) => (
            <li key={index}>
              <button type="button" class="note" onClick={() => onFinding(finding)}>
                <b>Line {finding.line}:</b> {finding.message}
              </button>
            </li>
          ))}
        {!isByLine &&
          faults
            .filter(({ isWarning }) => !isWarning)
            .map((fault, index) => (
              <li key={index}>
                <button type="button" class="note" onClick={() => onFault(fault)}>
                  {fault.path.length > 2 && <b>{fault.path[1]}: </b>}
                  {plainly(fault.message)}
                </button>
              </li>
            ))}
        {proof?.mends?.map(({ text, story: mended }) => (
          <li key={text} class="mend">
            <button type="button" class="go" onClick={() => onMend(mended)}>
              Mend it: {text}
            </button>
          </li>
        ))}
        {faults
          .filter(({ isWarning }) => isWarning)
          .map((fault) => (
            <li key={fault.message}>
              <button type="button" class="note warning" onClick={() => onFault(fault)}>
                <b>Tip:</b> {fault.message}
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
