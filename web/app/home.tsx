import type { ReactNode } from 'react';
import type { Setup } from '../../services/contract/index.ts';
import { NewTaskForm } from '../compose/new-task-form.tsx';
import { FirstRun } from '../setup/first-run.tsx';
import { NoWorkerNotice } from '../setup/no-worker-notice.tsx';

export function Home({ setup }: { setup: Setup }): ReactNode {
  if (setup.model.source === null) return <FirstRun setup={setup} />;
  return (
    <div className="home">
      <header>
        <h1>What should Codex work on?</h1>
        <p>Each task gets a sandbox of its own, and goes on after you close this tab.</p>
      </header>
      <NoWorkerNotice setup={setup} />
      <NewTaskForm defaultModel={setup.model.name} />
    </div>
  );
}
