import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus } from './errors.ts';
import { setupKey } from './use-setup.ts';

export function createQueryClient(): QueryClient {
  // Reading the setup is what decides between the app and the sign-in screen.
  const onError = (error: Error): void => {
    if (hasStatus(error, 401)) void queries.invalidateQueries({ queryKey: setupKey });
  };
  // The SDK does its own retries, and a server on this computer answers while the browser is offline.
  const defaults = { retry: false, networkMode: 'always' } as const;
  const queries: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: { queries: defaults, mutations: defaults },
  });
  return queries;
}
