import type { ReactNode } from 'react';
import { ErrorNotice } from './notice.tsx';

interface Props {
  action: string;
  error: Error | null;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** The part of a dialog that says what an action will do, and asks. */
export function Confirm({ action, error, onConfirm, onCancel, children }: Props): ReactNode {
  return (
    <section className="stack">
      <p>{children}</p>
      <ErrorNotice error={error} />
      <div className="dialog-actions">
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="button" className="button primary" onClick={onConfirm}>
          {action}
        </button>
      </div>
    </section>
  );
}
