import { localChangesOf } from '../../services/store/tasks/task-row.ts';
import { fetchExtras } from '../git/host/extras.ts';
import { type Base, emptyBase } from '../git/host/resolve-ref.ts';
import { type Checkout, planCheckout } from '../git/sandbox/check-out.ts';
import { findAutoRecipe } from './auto/find-recipe.ts';
import type { Devcontainer } from './devcontainer/config.ts';
import type { Recipe } from './environment/recipe.ts';
import type { Provisioning } from './provisioning.ts';
import { report, showProgress } from './provisioning.ts';
import { type Survey, surveyCommit } from './survey.ts';

/** What a new sandbox is to be filled from. All of it is on the worker. */
export interface TaskSource {
  checkout: Checkout;
  /** Null when there is no commit. */
  survey: Survey | null;
  recipe: Recipe;
  /** If the task follows one, the recipe has yet to be made from it. */
  devcontainer?: Devcontainer;
}

async function pinBase(context: Provisioning): Promise<Base> {
  const { writer, workspace, calledOff } = context;
  const { mirror } = workspace;
  const local = localChangesOf(writer.row);
  if (!mirror) return local ? { ...emptyBase, commit: local.base, branch: local.branch ?? 'main' } : emptyBase;
  const base = await showProgress(context, { step: 'fetch', message: 'Fetch the repository' }, () =>
    mirror.pin(writer.row.ref, calledOff),
  );
  return local?.branch ? { ...base, branch: local.branch } : base;
}

async function readSource(context: Provisioning, base: Base): Promise<TaskSource> {
  const { writer, mirrors, workspace, taskEnvironment, calledOff } = context;
  const { mirror, origin } = workspace;
  const { commit } = base;
  const [checkout, survey] = await Promise.all([
    planCheckout(mirror, base, origin),
    mirror && commit ? surveyCommit(context.surveys, mirror, commit) : null,
  ]);
  // A stranger chooses the addresses in their code, and each would be fetched with the access of the task's owner.
  const { untrusted, proposeSetup } = writer.task;
  const found = !writer.row.environment_id && !proposeSetup && !untrusted && survey?.devcontainer;
  if (untrusted && survey?.hasExtras)
    report(context, {
      level: 'warn',
      message: "Submodules and LFS files were left out, because the code is a stranger's.",
    });
  else if (mirror && commit && survey?.hasExtras) {
    workspace.extras = await showProgress(context, { step: 'fetch', message: 'Fetch submodules and LFS files' }, () =>
      fetchExtras(mirrors, mirror, commit, calledOff),
    );
    for (const message of workspace.extras.warnings) report(context, { level: 'warn', message });
  }
  if (!writer.row.environment_id && !found) return { checkout, survey, recipe: await findAutoRecipe(context, survey) };
  return { checkout, survey, recipe: taskEnvironment.recipe, devcontainer: found || undefined };
}

/** `known` is the base of a task that has started before. A new task pins one. */
export async function findSource(context: Provisioning, known: Base | null): Promise<TaskSource> {
  const { writer, workspace, calledOff } = context;
  if (known) {
    await writer.retryWhileUnavailable(() => workspace.prepare(known, writer.row.checkpoint_id, calledOff));
    return await readSource(context, known);
  }
  const base = await pinBase(context);
  const pinning = writer.write((step) => {
    step.state.base = base;
    step.emit({ method: 'task/base', params: { baseCommit: base.commit, branch: base.branch } });
  });
  return (await Promise.all([readSource(context, base), pinning]))[0];
}
