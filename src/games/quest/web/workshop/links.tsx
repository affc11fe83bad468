import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { linkOfText } from '../../../../core/link.ts';
import { messageOf } from '../../../../core/problems.ts';
import { linkTo } from '../../../../ui/address.ts';
import { CopyField } from '../../../../ui/copy-field.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { notify } from '../../../../ui/notices.tsx';
import { WORLD_BYTES } from '../../authoring/limits.ts';

export function Links({
  text,
  onClose,
}: {
  readonly text: string;
  readonly onClose: () => void;
}): VNode {
  const [link, setLink] = useState<string>();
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
      {link &&
        Object.entries({ quest: 'A link to play it', workshop: 'A link to edit a copy' }).map(
          ([page, label]) => <CopyField key={page} label={label} text={linkTo(page, { link })} />,
        )}
    </Dialog>
  );
}
