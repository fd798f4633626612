import { Worker } from '../../worker/claims/worker.ts';
import { codexConfig, machineNote } from '../../worker/codex/config.ts';
import { openDispatcher } from '../../worker/gateway/call-host.ts';
import { Mirrors } from '../../worker/git/host/mirror.ts';
import { chooseDriver } from '../../worker/sandbox/choose-driver.ts';
import type { SandboxDriver } from '../../worker/sandbox/driver.ts';
import { WorkerMetrics } from '../../worker/task/metrics.ts';
import { Appender } from '../log/append.ts';
import { ModelSource, type ModelSourceSettings } from '../providers/model-source.ts';
import { openAiBaseUrl } from '../providers/provider-settings.ts';
import type { Store } from './open-store.ts';
import { builtFile, packageVersion } from './package-files.ts';
import { scraperRule } from './setting-checks.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

export interface RunningWorker {
  /** For the start-up line. */
  summary: string;
  stop: () => Promise<void>;
}

export function modelSettings(settings: Settings, secretKey: string): ModelSourceSettings {
  const { OPENAI_API_KEY: apiKey = null, OPENAI_BASE_URL: baseUrl, BERTH_MODEL: modelName = null } = settings;
  const provider = apiKey || baseUrl ? { apiKey, baseUrl: baseUrl ?? openAiBaseUrl } : null;
  const chatGpt = { authUrl: settings.BERTH_CHATGPT_AUTH_URL, apiUrl: settings.BERTH_CHATGPT_API_URL };
  const privateHosts = settings.BERTH_PRIVATE_HOSTS ?? { names: [], ranges: [] };
  return { provider, modelName, secretKey, chatGpt, guard: (url) => openDispatcher(url, privateHosts) };
}

export async function startWorker(
  settings: Settings,
  store: Store,
  secretKey: string,
  driverFor = (installationId: string): Promise<SandboxDriver> => openDriver(settings, installationId),
): Promise<RunningWorker> {
  const { BERTH_DATA_DIR: dataDir } = settings;
  const model = modelSettings(settings, secretKey);
  const driver = await driverFor(store.installationId);
  const privateHosts = settings.BERTH_PRIVATE_HOSTS ?? { names: [], ranges: [] };
  const extraCertificates = settings.NODE_EXTRA_CA_CERTS ?? null;
  const worker = new Worker(
    {
      ...store,
      driver,
      appender: new Appender(store.sql),
      mirrors: new Mirrors(store.sql, { dataDir, secretKey, privateHosts, extraCertificates }),
      surveys: new WeakMap(),
      uploadRecipes: new Map(),
      images: { building: new Map(), storing: new Set() },
      models: new ModelSource(store.sql, model),
      metrics: new WorkerMetrics(store.registry),
      settings: {
        version: packageVersion(),
        dataDir,
        secretKey,
        host: settings.BERTH_WORKER_HOST,
        port: settings.BERTH_WORKER_PORT,
        mayScrape: scraperRule(settings.BERTH_METRICS_FROM),
        codexBin: settings.BERTH_CODEX_BIN ?? null,
        codexConfig: codexConfig([settings.BERTH_CODEX_CONFIG ?? ''], {}, machineNote(driver.machine)),
        network: { mode: settings.BERTH_NETWORK, registries: true, hosts: settings.BERTH_ALLOWED_HOSTS ?? [] },
        privateHosts,
        sharedImages: settings.BERTH_SHARED_IMAGES ?? [],
        extraCertificates,
        slots: settings.BERTH_WORKER_SLOTS,
        spares: settings.BERTH_WARM,
        waitingSandboxes: settings.BERTH_WAITING_SANDBOXES,
        leaseSeconds: settings.BERTH_LEASE_SECONDS,
        graceSeconds: settings.BERTH_GRACE_SECONDS ?? 4 * settings.BERTH_LEASE_SECONDS,
        autoSetupSeconds: settings.BERTH_AUTO_SETUP_SECONDS,
        idleSeconds: settings.BERTH_IDLE_SECONDS,
        checkpointSeconds: settings.BERTH_CHECKPOINT_SECONDS,
        silenceSeconds: settings.BERTH_SILENCE_SECONDS,
        drainSeconds: settings.BERTH_DRAIN_SECONDS,
        modelTimeoutSeconds: settings.BERTH_MODEL_TIMEOUT_SECONDS,
        extraModels: settings.BERTH_EXTRA_MODELS ?? [],
        retentionDays: settings.BERTH_RETENTION_DAYS ?? null,
        auditDays: settings.BERTH_AUDIT_DAYS,
        stoppedSandboxes: settings.BERTH_STOPPED_SANDBOXES,
        diskMb: settings.BERTH_SANDBOX_DISK_MB,
      },
    },
    model.provider && { baseUrl: model.provider.baseUrl, name: model.modelName },
  );
  await worker.start().catch((error: Error) => {
    throw new StartError(error.message);
  });
  const fellBack = settings.BERTH_SANDBOX === 'auto' ? ' (no Docker engine answered)' : '';
  const sandbox = driver.takesImages ? `${driver.name} (${settings.BERTH_IMAGE})` : `bubblewrap${fellBack}`;
  if (driver.machine.limitation && settings.BERTH_SANDBOX_SUDO !== 'off') console.log(driver.machine.limitation);
  // Few hosts let bubblewrap set limits, so for that driver only the doctor says so.
  if (driver.name === 'docker' && driver.missingLimits) console.log(driver.missingLimits);
  return {
    summary: `sandbox: ${sandbox}, slots: ${settings.BERTH_WORKER_SLOTS}`,
    stop: async (): Promise<void> => {
      const running = await worker.stop();
      if (running.length > 0)
        console.log('These tasks are still running in their sandboxes, and go on when a worker starts:');
      for (const { id, title } of running) console.log(`  ${id}  ${title}`);
    },
  };
}

export function openDriver(settings: Settings, installationId: string): Promise<SandboxDriver> {
  return chooseDriver({
    choice: settings.BERTH_SANDBOX,
    installationId,
    dataDir: settings.BERTH_DATA_DIR,
    relayDir: builtFile('.'),
    codexBin: settings.BERTH_CODEX_BIN ?? null,
    dockerHost: settings.DOCKER_HOST ?? null,
    image: settings.BERTH_IMAGE,
    toolkitImage: settings.BERTH_TOOLKIT_IMAGE,
    memoryMb: settings.BERTH_SANDBOX_MEMORY_MB,
    cpus: settings.BERTH_SANDBOX_CPUS,
    unprivileged: settings.BERTH_SANDBOX_SUDO === 'off',
    runtime: settings.BERTH_SANDBOX_RUNTIME ?? null,
    pods: {
      namespace: settings.BERTH_POD_NAMESPACE ?? null,
      ownImage: settings.BERTH_POD_IMAGE ?? null,
      placement: settings.BERTH_POD_PLACEMENT ?? {},
      requests: { memoryMb: settings.BERTH_POD_REQUEST_MEMORY_MB, milliCpus: settings.BERTH_POD_REQUEST_MILLICPUS },
      startSeconds: settings.BERTH_POD_START_SECONDS,
      allowOpenNetwork: settings.BERTH_POD_NETWORK === 'open',
    },
  }).catch((error: Error) => {
    throw new StartError(error.message);
  });
}
