import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { type Budget, type Task, workedMs } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { formatDuration } from '../text/format.ts';
import { Field } from '../ui/field.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

interface Props {
  task: Task;
  /** The task has run out, and goes on once its budget is saved. */
  toppingUp: boolean;
  onDone: () => void;
}

export function BudgetForm({ task, toppingUp, onDone }: Props): ReactNode {
  const client = useClient();
  const worked = workedMs(task, Date.now());
  const offer = (limit: number | null | undefined, used: number): string =>
    `${limit && toppingUp && used >= limit ? Math.ceil(used + limit) : (limit ?? '')}`;
  const [tokens, setTokens] = useState(offer(task.budget?.tokens, task.usage.totalTokens));
  const [minutes, setMinutes] = useState(offer(task.budget?.minutes, worked / 60_000));
  const save = useSendOnce<Budget, void>(async (budget, options) => {
    await client.updateTask(task.id, { budget });
    if (toppingUp) await client.retry(task.id, options);
  }, onDone);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    save.send({ tokens: Number(tokens) || null, minutes: Number(minutes) || null });
  };
  return (
    <form className="budget" onSubmit={submit}>
      <Field
        label="Tokens in all"
        type="number"
        min={1}
        placeholder="No limit"
        hint={`${task.usage.totalTokens.toLocaleString('en')} used`}
        value={tokens}
        onChange={setTokens}
      />
      <Field
        label="Minutes in all"
        type="number"
        min={0.01}
        step="any"
        placeholder="No limit"
        hint={`${formatDuration(worked)} used`}
        value={minutes}
        onChange={setMinutes}
      />
      <button type="submit" className={toppingUp ? 'button primary' : 'button'}>
        {toppingUp ? 'Go on' : 'Set budget'}
      </button>
      <ErrorNotice error={save.error} />
    </form>
  );
}
