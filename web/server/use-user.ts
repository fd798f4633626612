import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Context, createContext, use } from 'react';
import type { Teammate, User } from '../../services/contract/index.ts';
import { useClient } from './client-context.ts';

/** Without their usage, which changes too often for all that depends on who they are. */
export const UserContext: Context<Teammate> = createContext<Teammate>({ id: '', name: '', role: 'member' });

export function useUser(): Teammate {
  return use(UserContext);
}

export function useUsers(): UseQueryResult<(Teammate & Partial<User>)[]> {
  const client = useClient();
  return useQuery({
    queryKey: ['users'],
    queryFn: async ({ signal }) => (await client.team.listUsers({ signal })).items,
  });
}
