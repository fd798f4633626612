import type { ReactNode } from 'react';
import { useUsers } from '../server/use-user.ts';

export function UserName({ id }: { id: string }): ReactNode {
  return useUsers().data?.find((user) => user.id === id)?.name ?? '…';
}
