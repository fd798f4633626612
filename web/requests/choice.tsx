import type { MouseEvent, ReactNode } from 'react';
import type { Answer } from '../../services/contract/index.ts';
import type { Sender } from '../server/use-send-once.ts';

export interface FormProps {
  params: Record<string, unknown>;
  answer: Sender<Answer>;
}

interface Props {
  answer: Sender<Answer>;
  /** Without one, the button submits its form. */
  gives?: Answer;
  primary?: boolean;
  children: ReactNode;
}

export function Choice({ answer, gives, primary, children }: Props): ReactNode {
  const onClick = (event: MouseEvent): void => {
    // The second half of a double click could land on the next request, which nobody has read.
    if (event.detail > 1) event.preventDefault();
    else if (gives) answer.send(gives);
  };
  return (
    <button
      type={gives ? 'button' : 'submit'}
      className={primary ? 'button primary' : 'button'}
      aria-disabled={answer.isPending}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
