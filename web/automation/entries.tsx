import { useQuery } from '@tanstack/react-query';
import { Pause, Play, Trash2 } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Collection } from '../../services/sdk/index.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { ShownOnce } from '../ui/shown-once.tsx';

interface Entry {
  id: string;
  paused: boolean;
  name?: string;
  url?: string;
}

export type Bind<Draft> = (field: keyof Draft) => { value: string; onChange: (value: string) => void };

interface Props<Kept, New, Draft> {
  noun: string;
  collection: Collection<Kept, New, Kept & { secret?: string }>;
  describe: (entry: Kept) => ReactNode;
  blank: Draft;
  fields: (bind: Bind<Draft>) => ReactNode;
  toSettings: (draft: Draft) => New;
}

/** The user's schedules, triggers or webhooks, and the form for one more. */
export function Entries<Kept extends Entry, New extends { paused?: boolean }, Draft extends Record<string, string>>(
  props: Props<Kept, New, Draft>,
): ReactNode {
  const { noun, collection, describe, blank, fields, toSettings } = props;
  const [draft, setDraft] = useState<Draft | null>(null);
  const [made, setMade] = useState<{ id: string; secret?: string } | null>(null);
  const { data, error, refetch } = useQuery({ queryKey: [noun], queryFn: ({ signal }) => collection.list({ signal }) });
  const reload = (): void => void refetch();
  const create = useSendOnce<Draft, void>(async (given, options) => {
    setMade(await collection.create(toSettings(given), options));
    setDraft(null);
  }, reload);
  const toggle = useSendOnce<Kept, unknown>(
    ({ id, paused }, options) => collection.update(id, { paused: !paused } as Partial<New>, options),
    reload,
  );
  const remove = useSendOnce<string, void>((id, options) => collection.delete(id, options), reload);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (draft) create.send(draft);
  };
  return (
    <>
      {data?.items.map((entry) => {
        const name = entry.name ?? entry.url;
        return (
          <div key={entry.id} className="panel credential member">
            <div>
              <strong>{name}</strong>
              <small>
                {entry.paused && 'Paused · '}
                {describe(entry)}
              </small>
            </div>
            <IconButton
              icon={entry.paused ? Play : Pause}
              label={`${entry.paused ? 'Resume' : 'Pause'} ${name}`}
              onClick={() => toggle.send(entry)}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${name}`}
              onClick={() => confirm(`Delete the ${noun} ${name}?`) && remove.send(entry.id)}
            />
          </div>
        );
      })}
      {made?.secret && data?.items.some(({ id }) => id === made.id) && (
        <ShownOnce title="Copy its secret now. It is not shown again." secret={made.secret} />
      )}
      <ErrorNotice error={toggle.error ?? remove.error ?? error} />
      {draft ? (
        <form className="stack" onSubmit={submit}>
          {fields((field) => ({
            value: draft[field] ?? '',
            onChange: (value) => setDraft({ ...draft, [field]: value }),
          }))}
          <ErrorNotice error={create.error} />
          <div className="form-end">
            <button type="submit" className="button" aria-disabled={create.isPending}>
              Save {noun}
            </button>
            <button type="button" className="button" onClick={() => setDraft(null)}>
              Cancel
            </button>
          </div>
        </form>
      ) : (
        <div>
          <button type="button" className="button" onClick={() => setDraft(blank)}>
            Add a {noun}
          </button>
        </div>
      )}
    </>
  );
}
