import { randomUUID } from 'node:crypto';
import { findStoppedSandbox, StoppedSandboxGoneError } from '../../services/store/checkpoints/stopped-sandboxes.ts';
import { seal } from '../../services/store/db/seal.ts';
import { SpareGoneError } from '../../services/store/leases/spares.ts';
import { openSession } from '../codex/handshake.ts';
import type { DiskState } from '../codex/run-state.ts';
import type { ThreadModel } from '../codex/thread-config.ts';
import { restoreArtifacts } from '../disk/artifacts/restore-artifacts.ts';
import { loadSavedTask } from '../disk/saved-task.ts';
import { environmentValues, withFormerSecrets } from '../git/host/change/secrets.ts';
import type { Manifest } from '../git/host/manifest.ts';
import { type Channel, ScriptError } from '../sandbox/channel.ts';
import { orphanSeconds } from '../sandbox/driver.ts';
import { isBuiltImage } from '../sandbox/image-builder.ts';
import { knownContainers, settleContainers } from './containers.ts';
import { recordScripts } from './failed-setup.ts';
import { fillSandbox } from './fill-sandbox.ts';
import { findSource, type TaskSource } from './find-source.ts';
import { maySignIn, requireOwnImage } from './image/describe-image.ts';
import { findOtherSources, type OtherSource, recordOtherRepos } from './other-repos.ts';
import { type Provisioning, report, StartOverError, showProgress } from './provisioning.ts';
import { audienceOf, limitsOf, type Spare } from './spares/spare.ts';
import { tellOfWake } from './tell-of-wake.ts';

/** A sandbox that exists already, and so need not be made. */
interface Ready {
  spare?: Spare;
  stopped?: { id: string; disk: DiskState };
}

/** Puts a sandbox on the task's row. If the ready one has been given up meanwhile, a new id takes its place. */
async function reserve(
  context: Provisioning,
  manifest: Manifest | undefined,
  { spare, stopped }: Ready,
): Promise<Ready & { id: string }> {
  const { writer, driver, settings, pool } = context;
  const id = spare?.id ?? stopped?.id ?? randomUUID();
  try {
    await writer.write((step) => {
      // A fork, or a task that was rewound, has only its checkpoint to go by.
      if (manifest && !step.state.base) Object.assign(step.state, { base: manifest.base, models: manifest.models });
      if (manifest?.baseMoved || manifest?.othersMoved)
        step.state.note ??= `New commits from the remote, or the user's own edits, have been merged into the working tree. If git shows a merge under way, conclude it.`;
      openSession(step, { id, host: driver.host, spare: Boolean(spare), stopped: Boolean(stopped) }, settings.version);
      if (stopped) step.session.hasAgentRules = true;
    });
  } catch (error) {
    if (spare) void pool.discard(spare);
    if (error instanceof SpareGoneError || error instanceof StoppedSandboxGoneError)
      return await reserve(context, manifest, {});
    throw error;
  }
  if (spare) pool.handedOver(spare);
  return { id, spare, stopped };
}

/** The sandbox that the task slept in, if it is on this host and still has the image and limits that are wanted. */
async function findStopped({ sql, writer, driver }: Provisioning, shape: string): Promise<Ready['stopped']> {
  const found = await writer.retryWhileUnavailable(() => findStoppedSandbox(sql, writer.row.id, driver.host));
  const disk: DiskState | undefined = found && JSON.parse(found.disk);
  return found && disk?.shape === shape && disk.layerId === writer.row.layer_id ? { id: found.id, disk } : undefined;
}

/** A repository's own file never blocks a task, so an image that it names gives way to the default one if it fails. */
async function giveUpRepositoryImage(context: Provisioning, image: string | null, error: Error): Promise<never> {
  const { writer, calledOff } = context;
  if (!image || writer.row.environment_id || calledOff.aborted) throw error;
  await writer.write((step) => {
    step.state.image = null;
    step.log('warn', `The default image is used, since ${image} from devcontainer.json failed: ${error.message}`);
    step.state.note ??= `This sandbox runs the default image, since the repository's own (${image}) could not be used. Its tools may be missing.`;
  });
  throw new StartOverError();
}

export interface ProvisionRequest {
  /** Calls the attempt off. `provision` aborts it too, when one of the jobs that run side by side fails. */
  cancel: AbortController;
  /** Set if the attempt before this one threw a `StartOverError`. */
  earlier: { skipsCache: boolean } | undefined;
  /** The task wakes because a message is being typed for it. */
  expectsMessage: boolean;
  /** Reads the task's owner again. The function that it gives may wait for the provider, and so is called last. */
  loadModel: () => Promise<() => Promise<ThreadModel>>;
  /** Opens the connection to the sandbox, which the caller then owns. A spare comes with its channel. */
  connect: (sandboxId: string, channel?: Channel) => Promise<Channel>;
}

/**
 * Gets a sandbox and puts the task's files in it. The repository is fetched while the sandbox starts, and checked out
 * while the App Server starts.
 */
export async function provision(
  run: Omit<Provisioning, 'calledOff'>,
  { cancel, earlier, expectsMessage, loadModel, connect }: ProvisionRequest,
): Promise<void> {
  const { sql, writer, driver, settings, taskEnvironment, owner, pool, clock } = run;
  const { signal } = cancel;
  const context = { ...run, calledOff: signal };
  const { id: taskId, demo, repo, environment_id: environmentId } = writer.row;
  const [saved, readModel] = await writer.retryWhileUnavailable(() =>
    Promise.all([loadSavedTask(sql, writer.row, signal), loadModel(), taskEnvironment.load()]),
  );
  const unreadable = taskEnvironment.unreadableSecrets.join(', ');
  const cure = 'Give every process the same one, set BERTH_PREVIOUS_SECRET_KEY, or save them again.';
  if (unreadable) throw new Error(`These secrets were encrypted with another BERTH_SECRET_KEY: ${unreadable}. ${cure}`);

  const limits = limitsOf(taskEnvironment.recipe);
  const audience = audienceOf({ userId: owner.id, demo, repo, environmentId });
  const { image: knownImage, services } = await knownContainers(context);
  const shapeOf = (image?: string | null): string =>
    JSON.stringify(driver.takesImages ? [image ?? null, limits, ...services] : limits);
  const slept = saved && !earlier ? await findStopped(context, shapeOf(knownImage)) : undefined;
  const need = { audience: saved || earlier ? null : audience, image: knownImage, limits };
  clock.begin();
  const starting = showProgress(context, { step: 'sandbox', message: 'Start the sandbox' }, async () => {
    // A spare has no place for a service's data.
    const taken = slept || services.length > 0 ? undefined : await pool.take(need, signal);
    const { id, spare, stopped } = await reserve(context, saved?.manifest, { spare: taken, stopped: slept });
    if (spare) clock.gotSpare();
    const image = spare && driver.takesImages ? spare.image : (knownImage ?? null);
    const spec = { id, taskId, image, limits, services, relay: { codexConfig: settings.codexConfig, orphanSeconds } };
    const create = async (): Promise<string> => {
      // An image that was built from the repository needs no check. Nor does one that the task has already run in, since
      // a registry that is away must not keep the task from its disk.
      const isAllowed = environmentId
        ? taskEnvironment.hasTeamEnvironment
        : isBuiltImage(image ?? '') || writer.row.layer_id;
      if (image && !isAllowed) await requireOwnImage(context, image);
      const signsIn = image !== null && maySignIn(context, image);
      return await driver.create({ ...spec, signsIn }, (entry) => report(context, entry), signal);
    };
    const restart = (): Promise<string> | undefined =>
      driver
        .start?.(spec, (entry) => report(context, entry), signal)
        .catch((error: unknown) => {
          signal.throwIfAborted();
          context.log.warn({ err: error }, 'A stopped sandbox could not be started. Its disk is restored instead.');
          throw new StartOverError();
        });
    const platform =
      spare?.platform ??
      (await (stopped && restart())) ??
      (await create().catch((error: Error) => giveUpRepositoryImage(context, image, error)));
    const channel = await connect(id, spare?.channel);
    return { sandboxId: id, channel, platform, spare, stopped: stopped?.disk, image };
  });
  const base = writer.state.base ?? saved?.manifest.base ?? null;
  const fetchAll = async (): Promise<TaskSource & { others: OtherSource[] }> => ({
    ...(await findSource(context, base)),
    others: await findOtherSources(context),
  });
  const fetching = fetchAll().finally(() => clock.lap('fetch'));
  // If either fails, both must end before anyone destroys the sandbox.
  const [{ image, ...sandbox }, source] = await Promise.all([pool.yieldTo(starting), fetching]).catch(
    async (error: unknown) => {
      cancel.abort();
      await Promise.allSettled([starting, fetching]);
      throw error;
    },
  );
  const { recipe, fits } = await settleContainers(context, source, { id: sandbox.sandboxId, image, services });
  if (!fits) throw new StartOverError();

  const filling = { ...sandbox, ...source, recipe, saved, useCache: !earlier?.skipsCache };
  const { contents, failure, disk, wake } = await fillSandbox(context, filling).catch((error: unknown) => {
    // Berth's own scripts fail in an image that lacks git.
    if (error instanceof ScriptError) return giveUpRepositoryImage(context, image, error);
    throw error;
  });
  if (saved) {
    const secrets = withFormerSecrets(environmentValues(recipe, settings.secretKey), saved.manifest.sealedSecrets);
    await restoreArtifacts(sql, { channel: sandbox.channel, signal, secrets }, saved);
  }
  const sealed = recipe.secrets.flatMap(({ value, forAgent }) => (forAgent ? seal(settings.secretKey, value) : []));
  const model = await readModel();
  await writer.write((step) => {
    if (sealed.length > 0) step.session.sealedSecrets = sealed;
    step.session.workspace = { resumeThreadId: saved?.manifest.threadId ?? null, ...model };
    if (expectsMessage && saved?.manifest.threadId) step.session.resumesAhead = true;
    step.session.hasPlanned = saved?.manifest.hasPlanned;
    step.session.disk = { ...disk, shape: shapeOf(image) };
    // If setup did not run again, its earlier outcome stands.
    if (!wake || wake.ranSetup || failure) recordScripts(step, recipe, failure);
    if (wake) tellOfWake(step, wake);
    recordOtherRepos(step, source.others);
  });
  if (!saved && services.length === 0) pool.remember({ audience, image, limits, contents });
}
