import type { ReactNode } from 'react';
import type { Overview } from '../../services/contract/index.ts';
import { formatCount, plural } from '../text/format.ts';

function formatDay(day = ''): string {
  return new Date(day).toLocaleDateString(undefined, { month: 'short', day: 'numeric', timeZone: 'UTC' });
}

export function UsageChart({ days }: { days: Overview['usage'] }): ReactNode {
  const total = days.reduce((sum, { tokens }) => sum + tokens, 0);
  const most = Math.max(...days.map(({ tokens }) => tokens));
  return (
    <>
      <p>
        {formatCount(total)} tokens in {days.length} days, and at most {formatCount(most)} in one. Days are by UTC.
      </p>
      <ol className="usage-chart">
        {days.map(({ day, tokens, tasks }) => {
          const said = `${formatDay(day)}: ${plural(tokens, 'token')} in ${plural(tasks, 'task')}`;
          return (
            <li key={day} title={said} aria-label={said}>
              <span style={{ height: `${(100 * tokens) / (most || 1)}%` }} />
            </li>
          );
        })}
      </ol>
      <small className="usage-days">
        <span>{formatDay(days[0]?.day)}</span>
        <span>{formatDay(days.at(-1)?.day)}</span>
      </small>
    </>
  );
}
