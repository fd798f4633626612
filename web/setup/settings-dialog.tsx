import './setup.css';
import type { ReactNode } from 'react';
import type { Setup } from '../../services/contract/index.ts';
import { Dialog } from '../ui/dialog.tsx';
import { describeWorkers } from './describe-workers.ts';
import { ModelForm } from './model-form.tsx';
import { NoWorkerNotice } from './no-worker-notice.tsx';

function EnvironmentModel({ model }: Pick<Setup, 'model'>): ReactNode {
  return (
    <>
      <dl className="facts">
        <dt>Provider</dt>
        <dd>{model.baseUrl ?? 'OpenAI'}</dd>
        <dt>Model</dt>
        <dd>{model.name ?? 'Codex’s default'}</dd>
      </dl>
      <p>
        These come from the server’s environment. To change them, set <code>OPENAI_API_KEY</code>,{' '}
        <code>OPENAI_BASE_URL</code> or <code>BERTH_MODEL</code>, and restart Berth.
      </p>
    </>
  );
}

export function SettingsDialog({ setup, onClose }: { setup: Setup; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Settings" onClose={onClose}>
      {(close) => (
        <>
          <section className="stack">
            <h3>Model</h3>
            {setup.model.source === 'environment' ? (
              <EnvironmentModel model={setup.model} />
            ) : (
              <ModelForm current={setup.model} onSaved={close} />
            )}
          </section>
          <section className="stack">
            <h3>Sandboxes</h3>
            <NoWorkerNotice setup={setup} />
            {setup.workers.length > 0 && <p>Running on {describeWorkers(setup.workers)}.</p>}
          </section>
        </>
      )}
    </Dialog>
  );
}
