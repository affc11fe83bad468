import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/base/problems.ts';
import { linkOfText } from '../../../../core/storage/link.ts';
import { linkTo } from '../../../../ui/address.ts';
import { CopyField } from '../../../../ui/copy-field.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { notify } from '../../../../ui/notices.tsx';
import { WORLD_BYTES } from '../../authoring/limits.ts';
import { VERDICTS } from '../../authoring/verdicts.ts';
import type { Check } from './use-check.ts';

interface Props {
  readonly text: string;
  readonly check: Check;
  readonly onClose: () => void;
}

export function Links({ text, check: { playable, findings, report }, onClose }: Props): VNode {
  const [link, setLink] = useState<string>();
  // `playable` outlasts a mistake, and once there is a report its findings may be only dead ends.
  const isPlayable = report ? report.verdict !== 'invalid' : playable && findings.length === 0;
  useEffect(
    () => void linkOfText(text, WORLD_BYTES).then(setLink, (error) => notify(messageOf(error))),
    [text],
  );
  return (
    <Dialog closer="Done" title="Share" onClose={onClose}>
      <p>
        The whole world is inside the link, so nothing is sent anywhere. It opens for anyone who can
        reach this arcade.
      </p>
      {report && report.verdict !== 'proved' && report.verdict !== 'unknown' && (
        <p role="alert">
          <b>Not ready to play.</b> {VERDICTS[report.verdict]}
        </p>
      )}
      {link && isPlayable && (
        <CopyField label="A link to play it" text={linkTo('quest', { link })} />
      )}
      {link && <CopyField label="A link to edit a copy" text={linkTo('workshop', { link })} />}
    </Dialog>
  );
}
