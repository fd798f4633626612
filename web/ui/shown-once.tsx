import type { ReactNode } from 'react';
import { CopyButton } from './copy-button.tsx';
import { Notice } from './notice.tsx';

/** A token or a link that the server will not give again. */
export function ShownOnce({ title, secret }: { title: string; secret: string }): ReactNode {
  return (
    <div role="status">
      <Notice tone="success" title={title} action={<CopyButton label="Copy" text={secret} />}>
        <code className="shown-once">{secret}</code>
      </Notice>
    </div>
  );
}
