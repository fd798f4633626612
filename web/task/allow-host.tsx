import type { ReactNode } from 'react';
import type { HostAllowance, NetworkPhase, Task } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { useUser } from '../server/use-user.ts';
import { ErrorNotice } from '../ui/notice.tsx';

interface Props {
  taskId: string;
  host: string;
  phase: NetworkPhase;
  hasEnvironment: boolean;
}

export function AllowHost({ taskId, host, phase, hasEnvironment }: Props): ReactNode {
  const client = useClient();
  const { role } = useUser();
  const allow = useSendOnce<HostAllowance, Task>((allowance, options) => client.allowHost(taskId, allowance, options));
  return (
    <div className="allow-host">
      <button type="button" className="button" onClick={() => allow.send({ host })}>
        Allow for this task
      </button>
      {hasEnvironment && role === 'admin' && (
        <button type="button" className="button" onClick={() => allow.send({ host, environment: phase })}>
          Allow for the environment
        </button>
      )}
      <ErrorNotice error={allow.error} />
    </div>
  );
}
