import type { ReactNode } from 'react';
import type { Task } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { ErrorNotice } from '../ui/notice.tsx';

export function WithdrawButton({ taskId, messageId }: { taskId: string; messageId: string }): ReactNode {
  const client = useClient();
  const withdraw = useSendOnce<null, Task>((_, options) => client.withdrawMessage(taskId, messageId, options));
  return (
    <>
      <button type="button" className="link-button withdraw" onClick={() => withdraw.send(null)}>
        Withdraw
      </button>
      <ErrorNotice error={withdraw.error} />
    </>
  );
}
