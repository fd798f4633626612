import { ArrowUp, Container, Layers, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Budget, isSameRepo, limits, type TurnOptions } from '../../services/contract/index.ts';
import { PlanToggle } from '../plans/plan-toggle.tsx';
import { client } from '../server/client.ts';
import { useEnvironments } from '../server/use-choices.ts';
import { useCreateTask } from '../server/use-create-task.ts';
import { plural } from '../text/format.ts';
import { SubmitButton, TextButton } from '../ui/buttons.tsx';
import { Spinner } from '../ui/loading.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Select } from '../ui/select.tsx';
import { useStored } from '../ui/use-stored.ts';
import { AttemptModels, attemptModels } from './attempt-models.tsx';
import { AutoSetupChoice, useAutoSetup } from './auto-setup-choice.tsx';
import { Composer } from './composer.tsx';
import { OtherRepos, type OtherSource } from './other-repos.tsx';
import { PromptInput } from './prompt-input.tsx';
import { SkillPicker } from './skill-picker.tsx';
import { SourcePickers, useSource } from './source-pickers.tsx';
import { TurnOptionFields } from './turn-option-fields.tsx';
import { useDraftImages } from './use-draft-images.ts';
import { noEnvironment, useEnvironmentChoice } from './use-environment-choice.ts';
import { useModelMenu } from './use-model-menu.ts';
import { useWhileTyping } from './use-while-typing.ts';

const budgets: { key: string; label: string; budget?: Partial<Budget> }[] = [
  { key: '', label: 'No budget' },
  ...[15, 60, 240].map((minutes) => ({ key: `${minutes}m`, label: `Up to ${minutes} minutes`, budget: { minutes } })),
  ...[1, 5, 25].map((count) => ({
    key: `${count}t`,
    label: `Up to ${count}M tokens`,
    budget: { tokens: count * 1e6 },
  })),
];
const noOptions: TurnOptions = {};
const noRivals: string[] = [];
const noOthers: OtherSource[] = [];
const attemptChoices = Array.from({ length: limits.attempts }, (_, index): [string, string] => [
  `${index + 1}`,
  plural(index + 1, 'attempt'),
]);

export function NewTaskForm(): ReactNode {
  const [prompt, setPrompt] = useStored('draft:new', '');
  const [options, setOptions] = useStored('options', noOptions);
  const [{ repo, ref }, setSource] = useSource();
  const { data: environments = [] } = useEnvironments();
  const { environment, offered, choose, remember } = useEnvironmentChoice(repo, environments);
  const pickEnvironment = (id: string): void => {
    const own = environments.find((each) => each.id === id)?.repo;
    choose(id);
    if (own && !isSameRepo(own, repo)) setSource({ repo: own, ref: '' });
  };
  const [others, setOthers] = useStored('draft:also', noOthers);
  const also = repo.trim() ? others.filter((each) => each.repo.trim()) : [];
  const [autoSetup] = useAutoSetup(repo);
  const [attempts, setAttempts] = useStored('attempts', '1');
  const models = useModelMenu();
  const [rivals, setRivals] = useStored('attempt-models', noRivals);
  const otherModels = Array.from({ length: Number(attempts) - 1 }, (_, index) => rivals[index] ?? '');
  const [budget, setBudget] = useStored('budget', '');
  const [plan, setPlan] = useStored('plan', false);
  const draftImages = useDraftImages('new');
  const blank = prompt.trim() === '';
  const clear = (): void => {
    setPrompt('');
    remember();
    setAttempts('1');
    setRivals(noRivals);
    setOthers(noOthers);
    setPlan(false);
    draftImages.remove(draftImages.images);
  };
  const create = useCreateTask({ isEmpty: blank, clear });
  const draft = { repo, ref, environment: environment?.id, autoSetup: autoSetup ? undefined : false };
  const onTyped = useWhileTyping(repo.trim() || environment ? JSON.stringify(draft) : null, () =>
    client.prepareTask(draft),
  );
  const send = (): void => {
    if (!blank)
      create.send({
        prompt,
        ...draft,
        also: also.length > 0 ? also.map((each) => ({ repo: each.repo, ref: each.ref })) : undefined,
        attachments: draftImages.images,
        plan: plan || undefined,
        attempts: Number(attempts),
        budget: budgets.find(({ key }) => key === budget)?.budget,
        ...options,
        ...attemptModels(models, options.model, otherModels),
      });
  };
  return (
    <>
      <Composer
        className="new-task"
        draftImages={draftImages}
        onSubmit={send}
        options={
          <>
            {environments.length > 0 && (
              <Select
                label="Environment"
                icon={<Container />}
                value={environment?.id ?? noEnvironment}
                choices={[
                  [noEnvironment, 'No environment'],
                  ...environments.map(({ id, name }): [string, string] => [id, name]),
                ]}
                onChange={pickEnvironment}
              />
            )}
            <PlanToggle value={plan} onChange={setPlan} />
            <SkillPicker text={prompt} onChange={setPrompt} />
            <TurnOptionFields value={options} models={models} onChange={setOptions} />
            <Select
              label="Budget"
              icon={<Timer />}
              value={budget}
              choices={budgets.map(({ key, label }) => [key, label])}
              onChange={setBudget}
            />
            <Select
              label="Attempts"
              icon={<Layers />}
              value={attempts}
              choices={attemptChoices}
              onChange={setAttempts}
            />
            <AttemptModels menu={models} value={otherModels} onChange={setRivals} />
          </>
        }
        buttons={
          <SubmitButton className="primary" aria-disabled={blank || create.isPending}>
            {create.isPending ? <Spinner /> : <ArrowUp />} Send
          </SubmitButton>
        }
      >
        <SourcePickers value={{ repo, ref }} onChange={setSource} />
        {repo.trim() && <OtherRepos value={others} onChange={setOthers} />}
        <PromptInput
          label="Prompt"
          placeholder="Describe a change, a bug to fix or a question about the code"
          rows={4}
          focusOnShow
          value={prompt}
          onChange={(typed) => {
            setPrompt(typed);
            onTyped();
          }}
          onEnter={send}
        />
        {repo.trim() && !environment && <AutoSetupChoice source={{ repo, ref }} model={options.model} />}
        {offered && (
          <small className="picked-settings">
            This repository has the environment {offered.name}, with {plural(offered.secrets.length, 'secret')}.{' '}
            <TextButton onClick={() => choose(offered.id)}>Use it</TextButton>
          </small>
        )}
        {environment && environment.secrets.length > 0 && (
          <small className="picked-settings">
            This task gets {plural(environment.secrets.length, 'secret')} from the environment {environment.name}.{' '}
            <TextButton onClick={() => choose(noEnvironment)}>Go without</TextButton>
          </small>
        )}
      </Composer>
      <ErrorNotice error={create.error} />
    </>
  );
}
