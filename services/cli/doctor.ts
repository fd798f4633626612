import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { codexConfig } from '../../worker/codex/config.ts';
import { Channel } from '../../worker/sandbox/channel.ts';
import type { SandboxDriver } from '../../worker/sandbox/driver.ts';
import { pingRedis } from '../bus/redis-bus.ts';
import { networkCause } from '../contract/index.ts';
import type { Database } from '../store/db/database.ts';
import type { EmbeddedDatabase } from '../store/db/embedded/start-embedded.ts';
import { describeServer, type ServerFacts } from '../store/db/migrate.ts';
import { checkDisk } from './checks/disk.ts';
import { checkModel } from './checks/model.ts';
import { checkGit, checkSsh } from './checks/programs.ts';
import { Skipped } from './checks/skipped.ts';
import { checkSystem } from './checks/system.ts';
import { Warning } from './checks/warning.ts';
import { plain } from './client/text.ts';
import { embeddedFolder, lockDataFolder, movedFolder } from './data-folder.ts';
import { explainDatabase, openDatabase, openObjects } from './open-database.ts';
import type { Settings } from './settings.ts';
import { openDriver } from './start-worker.ts';

async function openExistingDatabase(settings: Settings): Promise<EmbeddedDatabase> {
  const { DATABASE_URL: url, BERTH_DATA_DIR: dataDir } = settings;
  if (!url && ![embeddedFolder, movedFolder].some((folder) => existsSync(folder(dataDir))))
    throw new Skipped('There is none yet. berth serve makes an embedded one.');
  if (!url)
    await lockDataFolder(dataDir).catch(({ message }: Error) =>
      Promise.reject(
        new Skipped(message.startsWith('Another') ? 'A running berth serve has the embedded one.' : message),
      ),
    );
  return await openDatabase(settings);
}

function checkDatabase(settings: Settings, { version, pending, isTuned }: ServerFacts): string {
  if (settings.DATABASE_URL && !isTuned) {
    const cure =
      "alter role current_user set jit = off; alter role current_user set idle_in_transaction_session_timeout = '10s';";
    throw new Error(
      `Through a pooler Berth cannot set up its sessions. Run this, and have the pooler reconnect: ${cure}`,
    );
  }
  return `Postgres ${version} answers. ${pending > 0 ? 'The next start migrates its schema.' : 'Its schema is up to date.'}`;
}

async function checkRedis({ REDIS_URL: url }: Settings): Promise<string> {
  if (!url) throw new Skipped('REDIS_URL is not set. Separate processes stream sooner with it.');
  await pingRedis(url).catch((error: unknown) => {
    throw new Error(
      `${new URL(url).host} cannot be used: ${networkCause(error)}. Check REDIS_URL, and that Redis is running.`,
    );
  });
  return `${new URL(url).host} answers.`;
}

function checkSandbox({ name, engine, whyNotDocker, machine, missingLimits }: SandboxDriver, sudo: string): string {
  const lacks = [sudo === 'on' && machine.limitation, missingLimits].filter(Boolean);
  const found = `${name} can be used${engine ? `: ${engine}` : ''}.`;
  const said = [found, ...lacks, whyNotDocker && `It stands in for Docker. ${whyNotDocker}`].filter(Boolean).join('\n');
  if (lacks.length > 0) throw new Warning(said);
  return said;
}

function verdictOn(error: Error): string {
  return error instanceof Skipped ? 'skipped' : error instanceof Warning ? 'warning' : 'FAILED';
}

/**
 * Checks each thing that a task needs, with this process's settings and without migrating. Returns whether all passed.
 */
export async function doctor(settings: Settings): Promise<boolean> {
  let allPassed = true;
  async function check(name: string, job: () => Promise<string>): Promise<void> {
    const [verdict, detail] = await job().then(
      (said) => ['ok', said] as const,
      (error: Error) => [verdictOn(error), error.message] as const,
    );
    allPassed &&= verdict !== 'FAILED';
    console.log(`${verdict.padEnd(8)} ${name.padEnd(9)} ${plain(detail).replaceAll('\n', `\n${' '.repeat(19)}`)}`);
  }

  let database: EmbeddedDatabase | undefined;
  let migrated: Database | undefined;
  let driver: SandboxDriver | undefined;
  await check('System', async () => checkSystem());
  await check('Git', checkGit);
  await check('SSH', checkSsh);
  await check('Disk', () => checkDisk(settings));
  await check('Database', async () => {
    database = await openExistingDatabase(settings);
    const facts = await describeServer(database.sql).catch((error: unknown) =>
      Promise.reject(explainDatabase(settings, error)),
    );
    const said = checkDatabase(settings, facts);
    if (!facts.isEmpty) migrated = database.sql;
    return said;
  });
  await check('Redis', () => checkRedis(settings));
  await check('Bucket', async () => {
    if (await openObjects(settings)) return `${settings.BERTH_S3_BUCKET} can be written, read and deleted from.`;
    throw new Skipped('BERTH_S3_BUCKET is not set, so checkpoints stay with the database.');
  });
  await check('Model', () => checkModel(settings, migrated));
  await check('Sandbox', async () => {
    // The trial sandbox gets an installation id of its own, so that no running worker removes it as a stray.
    driver = await openDriver(settings, randomUUID());
    return checkSandbox(driver, settings.BERTH_SANDBOX_SUDO);
  });
  await check('Image', async () => {
    if (!driver) throw new Skipped('There is no sandbox to try it in.');
    return `${driver.takesImages ? settings.BERTH_IMAGE : "This machine's /usr"} runs ${await trySandbox(driver)}.`;
  });
  await database?.close();
  return allPassed;
}

const trialTimeoutMs = 15 * 60_000;

/** Makes a sandbox of the default image, and destroys it. Returns the versions of its git and its Codex. */
async function trySandbox(driver: SandboxDriver): Promise<string> {
  const spec = { id: randomUUID(), taskId: null, relay: { codexConfig: codexConfig(), orphanSeconds: 60 } };
  try {
    await driver.create(spec, ({ message }) => console.error(message), AbortSignal.timeout(trialTimeoutMs));
    // A sandbox with no task counts as a spare, so its relay exits if this process is killed.
    const channel = await Channel.open(await driver.connect(spec.id), spec.id, 0);
    const said = await channel
      .run('git --version && "$BERTH_CODEX" --version 2>/dev/null')
      .finally(() => channel.close());
    return said.trim().slice(0, 200).split('\n').join(' and ');
  } finally {
    await driver.destroy(spec.id);
  }
}
