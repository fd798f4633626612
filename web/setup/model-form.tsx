import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import type { Setup } from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { setupKey } from '../server/use-setup.ts';
import { Field } from '../ui/field.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';

interface Props {
  current: Setup['model'];
  onSaved?: () => void;
}

export function ModelForm({ current, onSaved }: Props): ReactNode {
  const client = useClient();
  const queries = useQueryClient();
  const group = useId();
  const savedUrl = current.baseUrl?.startsWith('https://api.openai.com/') ? null : current.baseUrl;
  const [custom, setCustom] = useState(savedUrl !== null);
  const [baseUrl, setBaseUrl] = useState(savedUrl ?? '');
  const [apiKey, setApiKey] = useState('');
  const [model, setModel] = useState(current.name ?? '');
  const save = useMutation({
    mutationFn: (): Promise<Setup> =>
      client.saveModel({
        baseUrl: custom ? baseUrl.trim() : undefined,
        apiKey: apiKey.trim() || undefined,
        model: model.trim() || undefined,
      }),
    onSuccess: async (setup): Promise<void> => {
      // A poll that began before the save would bring the old settings back.
      await queries.cancelQueries({ queryKey: setupKey });
      queries.setQueryData(setupKey, setup);
      onSaved?.();
    },
  });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!save.isPending) save.mutate();
  };
  const keyHint =
    current.source === 'saved'
      ? 'A saved key is never shown, so enter it again.'
      : 'It stays on the server. Sandboxes never see it.';
  return (
    <form className="stack" onSubmit={submit}>
      <div className="segments" role="radiogroup" aria-label="Provider">
        <label>
          <input type="radio" name={group} checked={!custom} onChange={() => setCustom(false)} />
          OpenAI
        </label>
        <label>
          <input type="radio" name={group} checked={custom} onChange={() => setCustom(true)} />
          OpenAI-compatible URL
        </label>
      </div>
      {custom && (
        <Field
          label="Base URL"
          type="url"
          placeholder="http://localhost:11434/v1"
          hint="The server must offer the Responses API."
          value={baseUrl}
          onChange={setBaseUrl}
          required
        />
      )}
      <Field
        label={custom ? 'API key (optional)' : 'API key'}
        type="password"
        placeholder={custom ? undefined : 'sk-…'}
        hint={keyHint}
        value={apiKey}
        onChange={setApiKey}
        required={!custom}
      />
      <Field label="Model (optional)" placeholder="Codex’s default" value={model} onChange={setModel} />
      <ErrorNotice error={save.error} />
      <div>
        <button type="submit" className="button primary" aria-disabled={save.isPending}>
          {save.isPending && <Spinner />}
          {save.isPending ? 'Checking…' : 'Check and save'}
        </button>
      </div>
    </form>
  );
}
