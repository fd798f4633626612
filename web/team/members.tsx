import { useQueryClient } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { adminId, type Role, type User, type UserChange } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { useUsers } from '../server/use-user.ts';
import { describeUsage } from '../text/format.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Segments } from '../ui/segments.tsx';
import { ShownOnce } from '../ui/shown-once.tsx';
import { roleNames } from './role-names.ts';

function MemberForm({ user, onDone }: { user: User; onDone: () => void }): ReactNode {
  const client = useClient();
  const queries = useQueryClient();
  const [role, setRole] = useState<string>(user.role);
  const [email, setEmail] = useState(user.email ?? '');
  const [tokens, setTokens] = useState(`${user.monthlyTokens ?? ''}`);
  const [link, setLink] = useState('');
  const [disabling, setDisabling] = useState(false);
  const change = useSendOnce<UserChange, void>(async (wanted, options) => {
    await client.team.updateUser(user.id, wanted, options);
    void queries.invalidateQueries();
  }, onDone);
  const invite = useSendOnce<null, void>(async (_, options) => {
    setLink((await client.team.invite({ userId: user.id }, options)).url);
    void queries.invalidateQueries({ queryKey: ['invitations'] });
  });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    change.send({ role: role as Role, email, monthlyTokens: tokens ? Number(tokens) : null });
  };
  if (disabling) {
    return (
      <Confirm
        action="Disable"
        error={change.error}
        onConfirm={() => change.send({ disabled: true })}
        onCancel={() => setDisabling(false)}
      >
        They are signed out everywhere, their tokens end, and their tasks stop at the next model request. The tasks are
        kept.
      </Confirm>
    );
  }
  const builtIn = user.id === adminId;
  return (
    <section>
      <form className="stack" onSubmit={submit}>
        {!builtIn && <Segments label="Role" value={role} choices={Object.entries(roleNames)} onChange={setRole} />}
        {!builtIn && (
          <Field label="Email" hint="Single sign-on finds the account by it." value={email} onChange={setEmail} />
        )}
        <Field
          label="Tokens a month"
          type="number"
          min={0}
          placeholder="No limit"
          value={tokens}
          onChange={setTokens}
        />
        {link && <ShownOnce title={`This link signs ${user.name} in, once.`} secret={link} />}
        <ErrorNotice error={change.error ?? invite.error} />
        <div className="dialog-actions">
          {!builtIn && (
            <button
              type="button"
              className="button"
              onClick={() => (user.disabled ? change.send({ disabled: false }) : setDisabling(true))}
            >
              {user.disabled ? 'Enable' : 'Disable'}
            </button>
          )}
          {!builtIn && !user.disabled && (
            <button type="button" className="button" onClick={() => invite.send(null)}>
              Make a sign-in link
            </button>
          )}
          <button type="submit" className="button primary">
            Save
          </button>
        </div>
      </form>
    </section>
  );
}

export function Members(): ReactNode {
  const { data, error } = useUsers();
  const [editing, setEditing] = useState<User | null>(null);
  // An admin is given the whole of each.
  const users = (data ?? []) as User[];
  return (
    <>
      {users.map((user) => (
        <div key={user.id} className="panel credential member">
          <div>
            <strong>{user.name}</strong>
            <small>
              {[user.id === adminId ? 'Signs in with BERTH_TOKEN' : user.email, describeUsage(user)]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </div>
          <span className="tag">{user.disabled ? 'Disabled' : roleNames[user.role]}</span>
          <IconButton icon={Pencil} label={`Change ${user.name}`} onClick={() => setEditing(user)} />
        </div>
      ))}
      <ErrorNotice error={error} />
      {editing && (
        <Dialog title={editing.name} onClose={() => setEditing(null)}>
          {(close) => <MemberForm user={editing} onDone={close} />}
        </Dialog>
      )}
    </>
  );
}
