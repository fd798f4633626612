import { randomUUID } from 'node:crypto';
import { openSession } from '../codex/handshake.ts';
import { findDevcontainer } from '../environment/devcontainer.ts';
import { devcontainerRecipe, type Recipe } from '../environment/recipe.ts';
import { removeAgentRepository, removeUnsavedFiles } from '../environment/scripts.ts';
import { SetUp } from '../environment/set-up.ts';
import { demoModel } from '../gateway/demo/demo-upstream.ts';
import type { Channel } from '../sandbox/channel.ts';
import { fetchExtras, findKinds } from '../workspace/extras.ts';
import { type Base, emptyBase } from '../workspace/resolve-ref.ts';
import { loadManifest, type Manifest } from '../workspace/workspace.ts';
import type { RunContext } from './context.ts';
import { Link } from './link.ts';
import { type Provisioning, report, showStep } from './show-step.ts';

/** The sandbox was started before the repository could say which image it wants. Another must take its place. */
export class WrongImageError extends Error {}

interface Filling {
  channel: Channel;
  platform: string;
  base: Base;
  recipe: Recipe;
  saved: { id: string; manifest: Manifest } | null;
}

const orphanSeconds = 24 * 3600;

async function pinBase(context: Provisioning): Promise<Base> {
  const { journal, workspace } = context;
  const { mirror } = workspace;
  if (journal.state.base) return journal.state.base;
  const base = mirror
    ? await showStep(context, { step: 'fetch', message: 'Fetch the repository' }, () =>
        mirror.pin(journal.row.ref, context.calledOff),
      )
    : emptyBase;
  await journal.write((step) => {
    step.state.base = base;
    step.emit({ method: 'task/base', params: { baseCommit: base.commit, branch: base.branch } });
  });
  return base;
}

async function loadExtras(context: Provisioning, { commit }: Base): Promise<void> {
  const { mirrors, workspace, calledOff } = context;
  const { mirror } = workspace;
  if (!mirror || !commit || !Object.values(await findKinds(mirror.gitDir, commit)).includes(true)) return;
  workspace.extras = await showStep(context, { step: 'fetch', message: 'Fetch submodules and LFS files' }, () =>
    fetchExtras(mirrors, mirror, commit, calledOff),
  );
  for (const message of workspace.extras.warnings) report(context, { level: 'warn', message });
}

async function findRecipe(context: Provisioning, base: Base): Promise<Recipe> {
  const { journal, workspace, surroundings } = context;
  const found =
    !journal.row.environment_id &&
    workspace.mirror &&
    base.commit &&
    (await findDevcontainer(workspace.mirror.gitDir, base.commit));
  if (!found) return surroundings.recipe;
  report(context, { id: 'devcontainer', level: 'info', message: found.remark });
  return devcontainerRecipe(found);
}

async function fill(context: Provisioning, { channel, platform, base, recipe, saved }: Filling): Promise<void> {
  const { workspace, calledOff: signal } = context;
  const setUp = new SetUp(context, channel, recipe);
  const hasSetup = recipe.setup.trim() !== '';
  await setUp.trustCertificates();
  const mustRun = hasSetup && !(await setUp.tryCache(base, platform));
  if (mustRun || !saved)
    await showStep(context, { step: 'checkout', message: 'Check out the files' }, () =>
      workspace.checkOut(channel, base, signal),
    );
  if (mustRun) await setUp.runSetup();
  if (saved) {
    await showStep(context, { step: 'restore', message: 'Restore the files and the conversation' }, async () => {
      if (mustRun) await channel.run(removeAgentRepository, [], { signal });
      await workspace.restore(channel, saved.id, saved.manifest, signal);
      if (hasSetup) await channel.run(removeUnsavedFiles, [], { signal });
    });
  }
  await setUp.finish();
}

/**
 * Makes a sandbox and puts the task's files in it. The fetch runs beside the sandbox's start, and the checkout beside
 * the App Server's. `onLink` gets the link as soon as there is one, and its owner closes it.
 */
export async function provision(run: RunContext, cancel: AbortController, onLink: (link: Link) => void): Promise<void> {
  const { sql, journal, driver, workspace, models, settings, surroundings, owner } = run;
  const { signal } = cancel;
  const context = { ...run, calledOff: signal };
  const { id: taskId, checkpoint_id: checkpointId, demo } = journal.row;
  await journal.patiently(() => owner.load());
  const defaultModel = demo ? demoModel : await models.defaultName(owner);
  const saved = checkpointId
    ? { id: checkpointId, manifest: await journal.patiently(() => loadManifest(sql, checkpointId)) }
    : null;
  await journal.patiently(() => surroundings.load());
  if (surroundings.unreadableSecrets.length > 0) {
    const cure = 'Give every process the same one, set BERTH_PREVIOUS_SECRET_KEY, or save them again.';
    throw new Error(
      `These secrets were encrypted with another BERTH_SECRET_KEY: ${surroundings.unreadableSecrets.join(', ')}. ${cure}`,
    );
  }
  const id = randomUUID();
  await journal.write((step) => {
    // A fork, or a task that was rewound, has only its checkpoint to go by.
    if (saved && !step.state.base)
      Object.assign(step.state, { base: saved.manifest.base, models: saved.manifest.models });
    if (saved?.manifest.baseMoved)
      step.state.note ??= `The new commits of ${saved.manifest.base.branch} have been merged into the working tree. If git shows a merge under way, conclude it.`;
    openSession(step, { id, host: driver.host }, settings.version);
  });

  const { limits } = surroundings.recipe;
  const image = surroundings.recipe.image ?? journal.state.image ?? null;
  const starting = showStep(context, { step: 'sandbox', message: 'Start the sandbox' }, async () => {
    const spec = { id, taskId, image, limits, relay: { codexConfig: settings.codexConfig, orphanSeconds } };
    const platform = await driver.create(spec, (entry) => report(context, entry), signal);
    const link = await Link.open(context, id);
    onLink(link);
    return { channel: link.channel, platform };
  });
  const fetching = pinBase(context).then(async (base) => {
    await journal.patiently(() => workspace.load(base, checkpointId, signal));
    const [recipe] = await Promise.all([findRecipe(context, base), loadExtras(context, base)]);
    return { base, recipe };
  });
  // Both must end before anyone destroys the sandbox.
  const [sandbox, source] = await Promise.all([starting, fetching]).catch(async (error: unknown) => {
    cancel.abort();
    await Promise.allSettled([starting, fetching]);
    throw error;
  });
  const wanted = source.recipe.image;
  if (wanted && !driver.takesImages) {
    report(context, {
      id: 'image',
      level: 'warn',
      message: `The image ${wanted} was not used: ${driver.name} sandboxes run the worker's own programs.`,
    });
  } else if (wanted !== image) {
    await journal.write((step) => Object.assign(step.state, { image: wanted }));
    throw new WrongImageError();
  }

  await fill(context, { ...sandbox, ...source, saved });
  await journal.write((step) => {
    step.session.workspace = { resumeThreadId: saved?.manifest.threadId ?? null, defaultModel };
  });
}
