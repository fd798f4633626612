import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Link } from 'wouter';
import { limits, type User } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { describeUsage } from '../text/format.ts';
import { Field } from '../ui/field.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

export function Profile({ user }: { user: User }): ReactNode {
  const client = useClient();
  const queries = useQueryClient();
  const [name, setName] = useState(user.name);
  const [commitEmail, setCommitEmail] = useState(user.commitEmail ?? '');
  const save = useMutation({
    mutationFn: () => client.account.update({ name, commitEmail }),
    onSuccess: () => queries.invalidateQueries(),
  });
  const signOut = useMutation({
    mutationFn: async (): Promise<void> => {
      // The next person at this browser must not be told of this one's tasks.
      await (await (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription())?.unsubscribe();
      await client.account.signOut();
    },
    onSuccess: (): void => location.replace('/'),
  });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    save.mutate();
  };
  return (
    <>
      <p>
        You are {user.role === 'admin' ? 'an admin' : 'a member'}, and have used {describeUsage(user)} this month.
      </p>
      <form className="stack" onSubmit={submit}>
        <Field label="Your name" required maxLength={limits.nameCharacters} value={name} onChange={setName} />
        <Field
          label="Email for commits"
          placeholder={user.email ?? undefined}
          hint="The commits that you push carry both."
          value={commitEmail}
          onChange={setCommitEmail}
        />
        <ErrorNotice error={save.error ?? signOut.error} />
        <div className="form-end">
          <button type="submit" className="button">
            Save profile
          </button>
          {user.role === 'admin' && (
            <>
              <Link href="/team" className="button">
                Manage the team
              </Link>
              <Link href="/system" className="button">
                See the system
              </Link>
            </>
          )}
          <button type="button" className="button" onClick={() => signOut.mutate()}>
            Sign out
          </button>
          <small role="status">{save.isSuccess && 'Profile saved'}</small>
        </div>
      </form>
    </>
  );
}
