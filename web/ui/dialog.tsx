import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';

interface Props {
  title: string;
  className?: string;
  onClose: () => void;
  children: (close: () => void) => ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, className = '', onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, []);
  // Closing the element, rather than removing it, returns the focus to where it was.
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} className={`card dialog ${className}`} aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="icon-button" aria-label="Close" onClick={close}>
          <X />
        </button>
      </header>
      {children(close)}
    </dialog>
  );
}
