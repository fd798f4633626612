import './setup.css';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useSearchParams } from 'wouter';
import { BerthClient } from '../../services/sdk/index.ts';
import { describeError, hasStatus } from '../server/errors.ts';
import { Brand } from '../ui/brand.tsx';
import { Field } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';

/** People paste the whole link as often as the token in it. */
function tokenIn(pasted: string): string {
  const text = pasted.trim();
  return (URL.canParse(text) && new URL(text).searchParams.get('token')) || text;
}

function describeRefusal(error: Error): string {
  return hasStatus(error, 401) ? 'That is not this server’s token. Copy it again, whole.' : describeError(error);
}

export function SignIn(): ReactNode {
  const queries = useQueryClient();
  const [search, setSearch] = useSearchParams();
  const [token, setToken] = useState('');
  const signIn = useMutation({
    mutationFn: (): Promise<void> => new BerthClient({ token: tokenIn(token) }).signIn(),
    onSuccess: (): Promise<void> => {
      if (search.has('sign-in')) setSearch({}, { replace: true });
      return queries.invalidateQueries();
    },
  });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    signIn.mutate();
  };
  return (
    <main className="sign-in">
      <form className="card stack" onSubmit={submit}>
        <Brand />
        <header>
          <h1>Sign in</h1>
          <p>Open the link that Berth printed when it started, or paste its token here.</p>
        </header>
        {signIn.isIdle && search.get('sign-in') === 'failed' && (
          <Notice tone="danger">That link’s token is wrong. Use the newest link that Berth printed.</Notice>
        )}
        <Field
          label="Token"
          type="password"
          value={token}
          onChange={setToken}
          pattern="[ -~]+"
          required
          autoFocus
          hint={
            <>
              If you set <code>BERTH_TOKEN</code>, that is the token.
            </>
          }
        />
        {signIn.error && <Notice tone="danger">{describeRefusal(signIn.error)}</Notice>}
        {signIn.isSuccess && (
          <Notice tone="warning">
            The token is right, but the browser kept no cookie. Allow cookies for this site.
          </Notice>
        )}
        <button type="submit" className="button primary" disabled={signIn.isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
