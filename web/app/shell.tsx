import './shell.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useRoute } from 'wouter';
import type { Setup } from '../../services/contract/index.ts';
import { Sidebar } from '../inbox/sidebar.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { Crashed } from './crashed.tsx';
import { Home } from './home.tsx';

// The Markdown, ANSI and patch parsers come with this screen.
const TaskScreen = lazy(async () => ({ default: (await import('../task/task-screen.tsx')).TaskScreen }));

export function Shell({ setup }: { setup: Setup }): ReactNode {
  const [, route] = useRoute<{ id: string }>('/tasks/:id');
  return (
    <div className="shell" data-screen={route ? 'task' : 'home'}>
      <a className="skip-link button" href="#main">
        Skip the task list
      </a>
      <Sidebar setup={setup} openId={route?.id ?? null} />
      <main id="main" tabIndex={-1}>
        <ErrorBoundary FallbackComponent={Crashed} resetKeys={[route?.id]}>
          <Suspense fallback={<Skeleton label="Loading the task" />}>
            {route ? <TaskScreen key={route.id} id={route.id} setup={setup} /> : <Home setup={setup} />}
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
