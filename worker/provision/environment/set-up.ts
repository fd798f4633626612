import { readCodexFiles } from '../../../services/store/accounts/codex-imports.ts';
import { isUnavailable } from '../../../services/store/db/database.ts';
import {
  type CachedSetup,
  dropCachedSetup,
  findCachedSetup,
} from '../../../services/store/environments/setup-caches.ts';
import { localChangesOf } from '../../../services/store/tasks/task-row.ts';
import { codexConfig, machineNote } from '../../codex/config.ts';
import { SandboxDisk } from '../../disk/sandbox-disk.ts';
import type { Base } from '../../git/host/resolve-ref.ts';
import { asExports, codexHome, overridesFile, terminalStartupFile, variablesFile } from '../../relay/protocol.ts';
import { type Channel, ChannelClosedError } from '../../sandbox/channel.ts';
import { sendFile, sendFiles } from '../../sandbox/send-files.ts';
import { runPlan } from '../auto/run-plan.ts';
import { browserConfig, browserNote, installChromium, sendBrowserServer } from '../browser/browser.ts';
import { type Provisioning, StartOverError, showProgress } from '../provisioning.ts';
import type { Survey } from '../survey.ts';
import { trustCertificates } from './certificates.ts';
import { type Recipe, valuesOf } from './recipe.ts';
import { runScript, type ScriptFailure, scriptFolder } from './run-user-script.ts';
import { parseExports, saveSetupLayer, setupExportsFile } from './setup-cache.ts';
import setupChanges from './setup-changes.sh';
import { findSetupKeys } from './setup-keys.ts';
import {
  addStartupVariables,
  asOverrides,
  expandPath,
  readImagePath,
  readStartupVariables,
} from './startup-variables.ts';
import { eraseFromDisk, withoutSecrets } from './withhold-secrets.ts';

const mostExportBytes = 8 * 1024 * 1024;

/** Follows a recipe in one new sandbox. */
export class SetUp {
  /** Set once the setup or the resume script has failed. The sandbox is finished all the same. */
  failure: ScriptFailure | null = null;
  readonly #context: Provisioning;
  readonly #channel: Channel;
  readonly #recipe: Recipe;
  readonly #disk: SandboxDisk;
  /** The variables that the agent may have. Each script can add to them. */
  #variables: Record<string, string>;
  #keys: string[] = [];

  constructor(context: Provisioning, channel: Channel, recipe: Recipe) {
    this.#context = context;
    this.#channel = channel;
    this.#recipe = recipe;
    this.#disk = new SandboxDisk(context.sql, channel, context.calledOff);
    this.#variables = { ...recipe.variables, ...valuesOf(recipe.secrets.filter(({ forAgent }) => forAgent)) };
  }

  /** Settles the variables that every script starts with. */
  async begin(): Promise<void> {
    const { settings, calledOff: signal } = this.#context;
    const extra = settings.extraCertificates;
    const { PATH } = this.#variables;
    if (PATH) this.#adopt({ PATH: await expandPath(this.#channel, PATH, signal) });
    if (extra) this.#variables = { ...(await trustCertificates(this.#channel, extra, signal)), ...this.#variables };
  }

  /** Returns the setup's identity, which each disk records, and works out its cache keys. `platform` stands for the image. */
  async identify(base: Base, survey: Survey | null, platform: string): Promise<string> {
    const { writer, workspace, settings } = this.#context;
    const { mirror, extras } = workspace;
    // Setup runs on an uploaded repository's own files, so its result serves only its owner, for those same files.
    const upload = !mirror && localChangesOf(writer.row);
    const { identity, keys } = await findSetupKeys(settings.secretKey, {
      ...{ recipe: this.#recipe, services: writer.state.services ?? [], mirror, base, survey, extras },
      source: upload ? upload.work : writer.row.repo,
      audience: upload ? writer.row.owner_id : null,
      platform,
      system: this.#channel.system,
    });
    this.#keys = keys;
    return identity;
  }

  async findCache(): Promise<CachedSetup | undefined> {
    const { sql, writer } = this.#context;
    return this.#keys.length > 0
      ? await writer.retryWhileUnavailable(() => findCachedSetup(sql, this.#keys))
      : undefined;
  }

  /** Restores a cached setup into the empty sandbox, unless that is a spare which has it `inPlace`. */
  async useCache(cached: CachedSetup, inPlace: boolean): Promise<void> {
    const { sql, calledOff, log } = this.#context;
    const { layerId } = cached;
    await showProgress(this.#context, { step: 'cache', message: 'Use the cached setup' }, async () => {
      if (!inPlace) await this.#disk.apply([layerId], { listAs: layerId });
      await this.readExports();
    }).catch(async (error: unknown) => {
      if (calledOff.aborted || error instanceof ChannelClosedError || isUnavailable(error)) throw error;
      log.warn({ err: error }, 'A cached setup could not be used');
      await dropCachedSetup(sql, cached);
      throw new StartOverError({ skipsCache: true });
    });
  }

  /** Gives a fresh checkout what the cached setup did to tracked files and to git's settings. */
  async finishCache(): Promise<void> {
    const signal = this.#context.calledOff;
    // "stale" means that this commit has other versions of the files that the setup changed, so it must run again.
    if ((await this.#channel.run(setupChanges, ['apply_setup_changes'], { signal })).includes('stale'))
      throw new StartOverError({ skipsCache: true });
  }

  /** Reads the variables that the setup on this disk exported. */
  async readExports(): Promise<void> {
    const options = { signal: this.#context.calledOff, maxBytes: mostExportBytes };
    const json = await this.#channel.run(`cat ${setupExportsFile} 2>/dev/null || true`, [], options);
    this.#adopt(parseExports(json));
  }

  /**
   * Runs on a fresh checkout of the base, so that no file of an agent's runs with the secrets or gets into the cache.
   * Returns the id of the layer with its result. `settle` stops whatever else writes to the disk.
   */
  async runSetup(identity: string, settle: () => Promise<void>): Promise<string | null> {
    const { setup: text, secrets, browser } = this.#recipe;
    const [context, channel] = [this.#context, this.#channel];
    const passed = text.trim() ? await this.#runSetupScript(settle) : await settle().then(() => ({}));
    const { failure } = this;
    // This comes after the script, which may bring a browser of its own, and after its secrets have been erased.
    const isWhole = !failure && (!browser || (await installChromium(context, channel, this.#variables)));
    await sendFile(channel, setupExportsFile, { input: JSON.stringify(passed), signal: context.calledOff });
    const setup = { identity, failed: failure !== null, system: channel.system };
    const save = (): Promise<string | null> =>
      saveSetupLayer(context, channel, { setup, secrets, cacheKey: isWhole ? this.#keys[0] : undefined });
    return await (isWhole ? showProgress(context, { step: 'cache', message: 'Cache the setup' }, save) : save());
  }

  /** Returns the variables that the script exported, and that the agent may have. */
  async #runSetupScript(settle: () => Promise<void>): Promise<Record<string, string>> {
    const { setup: text, plan, secrets } = this.#recipe;
    const [context, channel] = [this.#context, this.#channel];
    const variables = { ...this.#variables, ...valuesOf(secrets) };
    const { exported, failure } = await (plan
      ? runPlan(context, channel, plan, variables)
      : runScript(context, channel, { step: 'setup', text, variables }));
    // A process that lived on would show its variables to the agent.
    await channel.stopCommands();
    await settle();
    const withheld = secrets.filter(({ forAgent }) => !forAgent);
    await eraseFromDisk(context, channel, withheld, `${scriptFolder('setup')}/script`);
    const passed = withoutSecrets(exported, withheld);
    this.#adopt(passed);
    this.failure = failure;
    return passed;
  }

  /** Runs the resume script on the task's own files, and hands the variables and settings to Codex. */
  async finish(setupFailed: boolean): Promise<void> {
    const { sql, writer, settings, calledOff: signal } = this.#context;
    const { setup, resume: text, codexConfig: own, browser } = this.#recipe;
    const setByScripts = { ...this.#variables };
    const hasScripts = Boolean(setup.trim() || text.trim());
    const [imagePath, startup] = await Promise.all([
      hasScripts || setByScripts.PATH ? readImagePath(this.#channel, signal) : '',
      setup.trim() ? readStartupVariables(this.#channel, setByScripts, signal) : {},
    ]);
    this.#variables = addStartupVariables(setByScripts, startup, imagePath);
    const ownFolders = setByScripts.PATH?.split(':') ?? [];
    const startupFolders = this.#variables.PATH?.split(':').filter((folder) => !ownFolders.includes(folder)) ?? [];
    // After a failed setup, the resume script could wait for ever for something that was never installed.
    if (text.trim() && !setupFailed) {
      const result = await runScript(this.#context, this.#channel, {
        step: 'resume',
        text,
        variables: this.#variables,
      });
      this.#adopt(result.exported);
      Object.assign(setByScripts, result.exported);
      this.failure = result.failure;
    }
    const imported = await writer.retryWhileUnavailable(() =>
      readCodexFiles(sql, settings.secretKey, writer.row.owner_id),
    );
    const files = Object.entries(imported.files).map(([name, text]) => ({
      name,
      content: Buffer.from(text, 'base64'),
    }));
    if (files.length > 0) await sendFiles(this.#channel, codexHome, files, signal);
    if (browser) await sendBrowserServer(this.#channel, signal);
    if (!own && !browser && !imported.config && Object.keys(this.#variables).length === 0) return;
    // Codex reads its settings again for each thread, and has none yet.
    const config = codexConfig(
      [settings.codexConfig, imported.config, browser ? browserConfig : '', own],
      this.#variables,
      machineNote(this.#context.driver.machine),
      ...(browser ? [browserNote] : []),
    );
    const overrides = asOverrides(this.#variables, setByScripts, startupFolders, imagePath);
    const write = (path: string, input: string): Promise<void> => sendFile(this.#channel, path, { input, signal });
    await Promise.all([
      write(overridesFile, overrides),
      write(terminalStartupFile, `[ ! -f ~/.bashrc ] || . ~/.bashrc; . ${overridesFile}\n`),
      write(`${codexHome}/config.toml`, config),
      write(variablesFile, asExports(this.#variables)),
    ]);
  }

  #adopt(exported: Record<string, string>): void {
    this.#variables = { ...this.#variables, ...exported };
  }
}
