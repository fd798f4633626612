import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { BerthClient } from '../../../services/sdk/index.ts';
import { postgresUser } from '../../support/hosts/postgres.ts';
import {
  checkout,
  type Daemon,
  type Env,
  freePort,
  launchBerth,
  need,
  startPostgres,
  startRedis,
  tempFolder,
} from '../../support/index.ts';
import { serverFlags } from '../../support/run-berth.ts';
import { stopWithTest } from '../../support/stop-with-test.ts';
import { startBalancer } from './balancer.ts';
import { type DatabaseProxy, startDatabaseProxy } from './database-proxy.ts';
import { Member } from './member.ts';
import { bubblewrapSandboxes, dockerSandboxes, type Sandboxes } from './sandboxes.ts';
import { startVolume, type Volume } from './volume.ts';

export interface StackOptions {
  sandbox: 'bubblewrap' | 'docker';
  model: { url: string; apiKey: string };
  /** How to run `berth`, if not from this checkout's build. */
  command?: string[];
}

export interface Stack {
  /** Reaches whichever API process is up. */
  client: BerthClient;
  /** Straight to Postgres, past the proxies. */
  sql: postgres.Sql;
  /** The workers' data folder. */
  data: Volume;
  postgresVolume: Volume;
  postgres: Daemon;
  redis: Daemon;
  apiProxy: DatabaseProxy;
  workerProxy: DatabaseProxy;
  apis: Member[];
  workers: Member[];
  /** The worker that has a task's lease. */
  holderOf(taskId: string): Promise<Member | undefined>;
  sandboxes: Sandboxes;
}

export const leaseSeconds = 3;

/** Short enough that a turn of a few seconds meets each of them. */
const timings: Env = {
  BERTH_LEASE_SECONDS: String(leaseSeconds),
  BERTH_IDLE_SECONDS: '2',
  // So that some tasks wake on their own disk, and others from layers.
  BERTH_STOPPED_SANDBOXES: '1',
  BERTH_CHECKPOINT_SECONDS: '2',
  BERTH_MODEL_TIMEOUT_SECONDS: '3',
  BERTH_DRAIN_SECONDS: '5',
};

/** Fewer slots than users. A task that waits for an approval keeps its sandbox on some workers, and sleeps on one. */
const workerSettings: Env[] = [
  { BERTH_WORKER_SLOTS: '2', BERTH_WAITING_SANDBOXES: '0' },
  { BERTH_WORKER_SLOTS: '2' },
  { BERTH_WORKER_SLOTS: '1' },
];

const berthCommand = [process.execPath, ...serverFlags, join(checkout, 'dist/berth.js')];

/** Starts the split form on a Postgres and a Redis of its own. It all ends with the test. */
export async function startStack({ sandbox, model, command = berthCommand }: StackOptions): Promise<Stack> {
  const [data, postgresVolume] = await Promise.all([startVolume('data'), startVolume('postgres', postgresUser)]);
  const folder = join(postgresVolume.outside, 'cluster');
  mkdirSync(folder);
  const [database, redis] = await Promise.all([startPostgres({ fsync: true, folder }), startRedis()]);
  const [apiProxy, workerProxy] = [await startDatabaseProxy(database.url), await startDatabaseProxy(database.url)];
  const ports = [await freePort(), await freePort()];
  const balancer = await startBalancer(ports);
  const sql = postgres(database.url, { max: 2, connect_timeout: 5, backoff: () => 0.1, onnotice: () => {} });
  const cwd = tempFolder('chaos');
  const token = randomBytes(24).toString('hex');
  const env: Env = {
    ...timings,
    ...(sandbox === 'docker' && { DOCKER_HOST: need('docker').host }),
    BERTH_SANDBOX: sandbox,
    BERTH_TOKEN: token,
    BERTH_SECRET_KEY: randomBytes(24).toString('hex'),
    REDIS_URL: redis.url,
    OPENAI_API_KEY: model.apiKey,
    OPENAI_BASE_URL: model.url,
  };
  const member = (kind: string, own: Env, before: string[] = []): Member =>
    new Member(() => launchBerth([kind], { ...env, ...own }, { cwd, command: [...before, ...command] }));
  const workerPorts = await Promise.all(workerSettings.map(freePort));
  const apis = ports.map((port) => member('api', { DATABASE_URL: apiProxy.url, BERTH_PORT: String(port) }));
  const workers = workerSettings.map((own, index) =>
    member(
      'worker',
      {
        DATABASE_URL: workerProxy.url,
        BERTH_WARM: sandbox === 'bubblewrap' && index === 1 ? '1' : '0',
        BERTH_DATA_DIR: data.inside,
        BERTH_WORKER_PORT: String(workerPorts[index]),
        ...own,
      },
      data.enter,
    ),
  );
  let sandboxes = bubblewrapSandboxes(data);
  stopWithTest(async () => {
    await Promise.all([...apis, ...workers].map((started) => started.stop('SIGKILL')));
    for (const server of [balancer, apiProxy, workerProxy]) server.stop();
    await Promise.all([sandboxes.removeAll(), sql.end({ timeout: 1 })]);
    await Promise.all([database.kill(), redis.kill()]);
  });

  await Promise.all([...apis, ...workers].map((started) => started.restart()));
  if (sandbox === 'docker') {
    const [installation] = await sql<[{ value: string }]>`select value from settings where name = 'installation'`;
    sandboxes = dockerSandboxes(installation.value);
  }
  const client = new BerthClient({ url: `http://127.0.0.1:${balancer.port}`, token });
  // A sandbox that began as a spare does not bear its task's id.
  const list: Sandboxes['list'] = async () => {
    const found = await sandboxes.list();
    const owners = await sql`select id, sandbox_id from tasks where sandbox_id is not null`;
    return found.map(({ id, taskId }) => ({
      id,
      taskId: taskId || (owners.find((row) => row.sandbox_id === id)?.id ?? ''),
    }));
  };
  return {
    client,
    sql,
    data,
    postgresVolume,
    postgres: database,
    redis,
    apiProxy,
    workerProxy,
    apis,
    workers,
    async holderOf(taskId) {
      const [holder] =
        await sql`select address from leases join workers on workers.id = lease_owner where leases.id = ${taskId}`;
      return holder && workers[workerPorts.indexOf(Number(new URL(holder.address).port))];
    },
    sandboxes: { ...sandboxes, list },
  };
}
