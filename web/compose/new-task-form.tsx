import { ArrowUp, FolderGit2, GitBranch } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { TurnOptions } from '../../services/contract/index.ts';
import { useCreateTask } from '../server/use-create-task.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { PromptInput } from './prompt-input.tsx';
import { TurnOptionFields } from './turn-option-fields.tsx';

export function NewTaskForm({ defaultModel }: { defaultModel: string | null }): ReactNode {
  const create = useCreateTask();
  const [prompt, setPrompt] = useState('');
  const [repo, setRepo] = useState('');
  const [ref, setRef] = useState('');
  const [options, setOptions] = useState<TurnOptions>({});
  const blank = prompt.trim() === '';
  const send = (): void => {
    if (!blank) create.send({ prompt, repo: repo.trim() || undefined, ref: ref.trim() || undefined, ...options });
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    send();
  };
  return (
    <form className="stack" onSubmit={submit}>
      <div className="composer new-task">
        <div className="source">
          <label>
            <FolderGit2 />
            <input
              aria-label="Repository"
              placeholder="Git URL, or a path on the server"
              autoCapitalize="off"
              spellCheck={false}
              value={repo}
              onChange={(event) => setRepo(event.target.value)}
            />
          </label>
          <label>
            <GitBranch />
            <input
              aria-label="Branch, tag or commit"
              placeholder="Default branch"
              autoCapitalize="off"
              spellCheck={false}
              value={ref}
              onChange={(event) => setRef(event.target.value)}
            />
          </label>
        </div>
        <PromptInput
          label="Prompt"
          placeholder="Describe a change, a bug to fix or a question about the code"
          rows={4}
          focusOnShow
          value={prompt}
          onChange={setPrompt}
          onEnter={send}
        />
        <div className="composer-actions">
          <small>{repo.trim() === '' && 'With no repository, the workspace starts empty.'}</small>
          <button type="submit" className="button primary" aria-disabled={blank || create.isPending}>
            {create.isPending ? <Spinner /> : <ArrowUp />} Send
          </button>
        </div>
      </div>
      <ErrorNotice error={create.error} />
      <Disclosure className="more-options" summary="Model, effort and approvals">
        <TurnOptionFields value={options} defaultModel={defaultModel} onChange={setOptions} />
      </Disclosure>
    </form>
  );
}
