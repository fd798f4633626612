import './setup.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import type { Setup } from '../../services/contract/index.ts';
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
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  // Closing the element, rather than removing it, returns the focus to where it was.
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} className="card settings" aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>Settings</h2>
        <button type="button" className="icon-button" aria-label="Close" onClick={close}>
          <X />
        </button>
      </header>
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
    </dialog>
  );
}
