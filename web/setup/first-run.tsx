import './setup.css';
import { CircleCheck, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NewTask, Setup } from '../../services/contract/index.ts';
import { useCreateTask } from '../server/use-create-task.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { describeWorkers } from './describe-workers.ts';
import { ModelForm } from './model-form.tsx';
import { NoWorkerNotice } from './no-worker-notice.tsx';

const demo: NewTask = { demo: true, prompt: 'The slugify tests fail. Find out why, fix it, and run them.' };

export function FirstRun({ setup }: { setup: Setup }): ReactNode {
  const create = useCreateTask();
  return (
    <div className="home first-run">
      <header>
        <h1>Welcome to Berth</h1>
        <p>Connect a model to run Codex on your own repositories, or watch the demo first.</p>
      </header>
      <NoWorkerNotice setup={setup} />
      <section className="card stack">
        <h2>Connect a model</h2>
        <ModelForm current={setup.model} />
      </section>
      <section className="card demo-offer">
        <div>
          <h2>No key at hand?</h2>
          <p>The real Codex fixes and tests a small sample repository. Only the model’s replies are scripted.</p>
        </div>
        <button type="button" className="button" disabled={create.isPending} onClick={() => create.send(demo)}>
          {create.isPending ? <Spinner /> : <Play />}
          Run the scripted demo
        </button>
      </section>
      <ErrorNotice error={create.error} />
      {setup.workers.length > 0 && (
        <p className="sandbox-ready">
          <CircleCheck data-tone="success" />
          Sandboxes are ready: {describeWorkers(setup.workers)}.
        </p>
      )}
    </div>
  );
}
