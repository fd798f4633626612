import { CircleCheck, CircleStop, CircleX, Clock, Hand, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TaskStatus } from '../../services/contract/index.ts';

const looks: Record<TaskStatus, { label: string; tone: string; icon: LucideIcon }> = {
  queued: { label: 'Queued', tone: 'neutral', icon: Clock },
  preparing: { label: 'Preparing', tone: 'accent', icon: LoaderCircle },
  running: { label: 'Running', tone: 'accent', icon: LoaderCircle },
  waiting: { label: 'Needs you', tone: 'warning', icon: Hand },
  completed: { label: 'Completed', tone: 'success', icon: CircleCheck },
  interrupted: { label: 'Stopped', tone: 'neutral', icon: CircleStop },
  failed: { label: 'Failed', tone: 'danger', icon: CircleX },
};

export function StatusIcon({ status }: { status: TaskStatus }): ReactNode {
  const { label, tone, icon: Icon } = looks[status];
  return (
    <span className="status-icon" data-tone={tone} role="img" aria-label={label} title={label}>
      <Icon className={Icon === LoaderCircle ? 'spin' : undefined} />
    </span>
  );
}

export function StatusBadge({ status }: { status: TaskStatus }): ReactNode {
  const { label, tone, icon: Icon } = looks[status];
  return (
    <span className="badge task-status" data-tone={tone} aria-live="polite">
      <Icon className={Icon === LoaderCircle ? 'spin' : undefined} />
      {label}
    </span>
  );
}
