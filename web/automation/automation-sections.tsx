import '../team/team.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Schedule } from '../../services/contract/index.ts';
import { AutomationClient, Transport } from '../../services/sdk/index.ts';
import { formatTime } from '../text/format.ts';
import { CodeField } from '../ui/code-field.tsx';
import { Field } from '../ui/field.tsx';
import { type Bind, Entries } from './entries.tsx';

// Other screens do without these calls, so they are not on the client that every screen loads.
const automation = new AutomationClient(new Transport({}));
const blankTask = { name: '', repo: '', environment: '', prompt: '' };

function taskFields(bind: Bind<typeof blankTask>, hint?: string): ReactNode {
  return (
    <>
      <Field label="Name" required {...bind('name')} />
      <Field label="Repository (optional)" placeholder="acme/web" {...bind('repo')} />
      <Field label="Environment (optional)" {...bind('environment')} />
      <CodeField label="Prompt" placeholder="What should the agent do?" hint={hint} {...bind('prompt')} />
    </>
  );
}

function describeSchedule({ cron, timeZone, nextAt, lastRun }: Schedule): ReactNode {
  return (
    <>
      <code>{cron}</code> in {timeZone}
      {nextAt && ` · Next on ${formatTime(nextAt)}`}
      {lastRun && ' · '}
      {lastRun?.taskId ? <Link href={`/tasks/${lastRun.taskId}`}>Last run</Link> : lastRun?.error}
    </>
  );
}

function LastDelivery({ id }: { id: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ['deliveries', id],
    queryFn: ({ signal }) => automation.listDeliveries(id, { signal }),
  });
  const [last] = data?.items ?? [];
  return last
    ? `${last.type} on ${formatTime(last.createdAt)}: ${last.result ?? 'being sent'}`
    : 'Nothing sent this week';
}

export function AutomationSections(): ReactNode {
  return (
    <>
      <section>
        <h2>Schedules</h2>
        <p>Start a task at set times.</p>
        <Entries
          noun="schedule"
          collection={automation.schedules}
          describe={describeSchedule}
          blank={{ ...blankTask, cron: '', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }}
          toSettings={({ name, cron, timeZone, ...task }) => ({ name, cron, timeZone, task })}
          fields={(bind) => (
            <>
              {taskFields(bind)}
              <Field
                label="When"
                placeholder="30 6 * * mon"
                hint="Cron: minute, hour, day, month and weekday."
                required
                {...bind('cron')}
              />
              <Field label="Time zone" required {...bind('timeZone')} />
            </>
          )}
        />
      </section>
      <section>
        <h2>Triggers</h2>
        <p>Let another system start a task, with a signed call.</p>
        <Entries
          noun="trigger"
          collection={automation.triggers}
          describe={({ url }) => url}
          blank={{ ...blankTask, key: '' }}
          toSettings={({ name, key, ...task }) => ({ name, key, task })}
          fields={(bind) => (
            <>
              {taskFields(bind, '{{issue.title}} stands for that field of the call.')}
              <Field
                label="Key (optional)"
                placeholder="{{issue.number}}"
                hint="Calls with one key go to one task."
                {...bind('key')}
              />
            </>
          )}
        />
      </section>
      <section>
        <h2>Webhooks</h2>
        <p>Tell another system of your tasks’ statuses and requests.</p>
        <Entries
          noun="webhook"
          collection={automation.webhooks}
          describe={({ id }) => <LastDelivery id={id} />}
          blank={{ url: '' }}
          toSettings={({ url }) => ({ url, paused: false })}
          fields={(bind) => <Field label="URL" placeholder="https://example.com/berth" required {...bind('url')} />}
        />
      </section>
    </>
  );
}
