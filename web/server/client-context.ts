import { type Context, createContext, use } from 'react';
import type { BerthClient } from '../../services/sdk/index.ts';

export const ClientContext: Context<BerthClient | null> = createContext<BerthClient | null>(null);

export function useClient(): BerthClient {
  const client = use(ClientContext);
  if (!client) throw new Error('useClient needs a ClientContext above it');
  return client;
}
