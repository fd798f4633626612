import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/choosers.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { BerthClient } from '../services/sdk/index.ts';
import { App } from './app/app.tsx';
import { Crashed } from './app/crashed.tsx';
import { ClientContext } from './server/client-context.ts';
import { createQueryClient } from './server/create-query-client.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

createRoot(root).render(
  <StrictMode>
    <ErrorBoundary FallbackComponent={Crashed}>
      <ClientContext value={new BerthClient()}>
        <QueryClientProvider client={createQueryClient()}>
          <App />
        </QueryClientProvider>
      </ClientContext>
    </ErrorBoundary>
  </StrictMode>,
);
