import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../server/errors.ts';

interface Props {
  tone: keyof typeof icons;
  title?: string;
  action?: ReactNode;
  children: ReactNode;
}

const icons = { danger: CircleAlert, warning: TriangleAlert, neutral: Info, success: CircleCheck };

export function Notice({ tone, title, action, children }: Props): ReactNode {
  const Icon = icons[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon />
      <div className="notice-text">
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  );
}

export function ErrorNotice({ error, action }: { error: Error | null; action?: ReactNode }): ReactNode {
  return (
    error && (
      <Notice tone="danger" action={action}>
        {describeError(error)}
      </Notice>
    )
  );
}

export function LoadError({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const again = (
    <button type="button" className="button" onClick={() => onRetry()}>
      Try again
    </button>
  );
  return <ErrorNotice error={error} action={again} />;
}
