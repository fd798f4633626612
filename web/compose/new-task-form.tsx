import { ArrowUp, Layers } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits, type TurnOptions } from '../../services/contract/index.ts';
import { useCreateTask } from '../server/use-create-task.ts';
import { plural } from '../text/format.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { Select } from '../ui/select.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { useStored } from '../ui/use-stored.ts';
import { Composer } from './composer.tsx';
import { PromptInput } from './prompt-input.tsx';
import { SourcePickers, useSource } from './source-pickers.tsx';
import { TurnOptionFields } from './turn-option-fields.tsx';
import { useDraftImages } from './use-draft-images.ts';

const noOptions: TurnOptions = {};
const attemptChoices = Array.from({ length: limits.attempts }, (_, index): [string, string] => [
  `${index + 1}`,
  plural(index + 1, 'attempt'),
]);

export function NewTaskForm({ defaultModel }: { defaultModel: string | null }): ReactNode {
  const [prompt, setPrompt] = useStored('draft:new', '');
  const [options, setOptions] = useStored('options', noOptions);
  const [{ repo, ref }] = useSource();
  const [attempts, setAttempts] = useState('1');
  const draftImages = useDraftImages('new');
  const create = useCreateTask(() => {
    setPrompt('');
    draftImages.remove(draftImages.images);
  });
  const blank = prompt.trim() === '';
  const send = (): void => {
    if (!blank)
      create.send({ prompt, repo, ref, attachments: draftImages.images, attempts: Number(attempts), ...options });
  };
  return (
    <>
      <Composer
        className="new-task"
        draftImages={draftImages}
        onSubmit={send}
        options={
          <>
            <TurnOptionFields value={options} defaultModel={defaultModel} onChange={setOptions} />
            <Select
              label="Attempts"
              icon={<Layers />}
              value={attempts}
              choices={attemptChoices}
              onChange={setAttempts}
            />
          </>
        }
        buttons={
          <button type="submit" className="button primary" aria-disabled={blank || create.isPending}>
            {create.isPending ? <Spinner /> : <ArrowUp />} Send
          </button>
        }
      >
        <SourcePickers />
        <PromptInput
          label="Prompt"
          placeholder="Describe a change, a bug to fix or a question about the code"
          rows={4}
          focusOnShow
          value={prompt}
          onChange={setPrompt}
          onEnter={send}
        />
      </Composer>
      <ErrorNotice error={create.error} />
    </>
  );
}
