import {
  type BodyOf,
  checkBranch,
  type Environment,
  type LocalChanges,
  type TaskTemplate,
  taskIdOf,
} from '../../contract/index.ts';
import { checkModelChoice } from '../../providers/provider-settings.ts';
import type { Caller } from '../../store/accounts/tokens.ts';
import { readUser } from '../../store/accounts/users.ts';
import { readEnvironment } from '../../store/environments/environments.ts';
import type { CheckedTask } from '../../store/tasks/create-task.ts';
import type { Deps } from '../deps.ts';
import { readPrompt, readTurnOptions, unlessBlank } from '../http/inputs.ts';
import { accepted, badRequest, HttpProblem } from '../http/problems.ts';
import { readImages, readOutputSchema } from './read-message.ts';
import { readOtherRepos, readSource } from './read-source.ts';

export type TaskDeps = Deps<'sql' | 'bus' | 'workers'>;

type Body = BodyOf<'POST /tasks'>;

function readLocal({ local, ref, demo }: Body): LocalChanges | undefined {
  if (!local) return undefined;
  if (ref?.trim() || demo) throw badRequest('local says where the task starts. Leave ref and demo out.');
  return { ...local, upload: local.upload.slice(-36), branch: unlessBlank(local.branch, checkBranch) };
}

function readModels({ models, model, attempts }: Body): string[] | undefined {
  if (models && (model?.trim() || (attempts ?? models.length) !== models.length))
    throw badRequest('models makes one attempt for each model. Leave model and attempts out.');
  return models?.map((each) => accepted(checkModelChoice(each), 'Each of models'));
}

/** Finds the environment, the repository and the ref that a task would use, and checks that the caller may. */
export async function readPlace(
  { sql, workers }: TaskDeps,
  body: Pick<Body, 'environment' | 'repo' | 'ref' | 'local'>,
  caller: Caller,
): Promise<{ environment?: Environment; repo?: string; ref?: string }> {
  const environment = body.environment?.trim() ? await readEnvironment(sql, body.environment, caller.id) : undefined;
  return { environment, ...(await readSource(body, environment, workers, caller)) };
}

/** Checks a new task, including whether the caller may use its repository and its environment at this moment. */
export async function readNewTask(deps: TaskDeps, body: Body, caller: Caller): Promise<CheckedTask> {
  const prompt = readPrompt(body.prompt, 'prompt');
  const { environment, repo, ref } = await readPlace(deps, body, caller);
  if (body.demo && repo) throw badRequest('The demo works on its own sample repository. Leave repo out.');
  const { attachments, seed, model, effort, ...settings } = body;
  const { review, outputSchema } = settings;
  if (review && (outputSchema || attachments?.length))
    throw badRequest('A review has a form of its own, and takes no images. Leave outputSchema and attachments out.');
  if (body.plan && (review || outputSchema || body.proposeSetup))
    throw badRequest('A plan has a form of its own. Leave review, outputSchema and proposeSetup out.');
  const local = readLocal(body);
  if (body.proposeSetup && (environment || review || outputSchema))
    throw badRequest(
      'proposeSetup starts on a bare machine, and answers with a script. Leave environment, review and outputSchema out.',
    );
  if (body.proposeSetup && !repo && !local) throw badRequest('proposeSetup needs a repository to set up. Give repo.');
  return {
    ...settings,
    ...readTurnOptions(body),
    models: readModels(body),
    id: seed && (await taskIdOf(seed)),
    prompt,
    repo,
    ref: local && repo ? local.base : ref,
    also: await readOtherRepos(body.also, repo, deps.workers, caller),
    environment: environment?.id,
    local,
    outputSchema: await readOutputSchema(outputSchema),
    images: readImages(attachments),
  };
}

/** Checks the task of a schedule or a trigger on every run, since its owner's role or its environment may have changed. */
export async function readAsOwner(deps: TaskDeps, task: TaskTemplate, userId: string): Promise<CheckedTask> {
  const { role, disabled } = await readUser(deps.sql, userId);
  if (disabled) throw new HttpProblem(409, 'owner_disabled', 'Its owner has been disabled.');
  return await readNewTask(deps, task, { id: userId, role, tokenId: null });
}
