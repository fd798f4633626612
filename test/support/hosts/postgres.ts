import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import postgres from 'postgres';
import { connectDatabase } from '../../../services/store/db/database.ts';
import { migrate } from '../../../services/store/db/migrate.ts';
import { freePort } from '../listen.ts';
import { findProgram, tempFolder } from '../paths.ts';
import { run } from '../run.ts';
import { startProcess } from '../start-process.ts';
import { type Daemon, startDaemon } from './daemon.ts';
import { need } from './hosts.ts';
import { isRoot, needProgram } from './packages.ts';

const debianHome = '/usr/lib/postgresql';
/** Postgres refuses to run as root. */
export const postgresUser = isRoot ? { uid: 65534, gid: 65534 } : undefined;

export function findPostgres(name: string): string | undefined {
  const versions = existsSync(debianHome) ? readdirSync(debianHome).sort((a, b) => Number(b) - Number(a)) : [];
  return findProgram(
    name,
    versions.map((version) => join(debianHome, version, 'bin')),
  );
}

/** Starts a Postgres server for the caller alone. Flushing matters only to a benchmark, so it is off by default. */
export async function startPostgres({ fsync = false, folder = tempFolder('postgres') } = {}): Promise<Daemon> {
  const initdb = await needProgram('initdb', 'postgresql', findPostgres);
  if (postgresUser) chownSync(folder, postgresUser.uid, postgresUser.gid);
  const options = { cwd: '/', env: { LC_ALL: 'C' }, ...postgresUser };
  await run(initdb, ['-D', folder, '--username=berth', '--auth=trust', '--encoding=UTF8', '--no-sync'], options);
  const port = await freePort();
  const settings = { port, fsync, listen_addresses: '127.0.0.1', unix_socket_directories: '', max_connections: 300 };
  const args = ['-D', folder, ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)];
  return startDaemon({
    url: `postgres://berth@127.0.0.1:${port}/postgres`,
    launch: () => startProcess(join(dirname(initdb), 'postgres'), args, { ...options, stopSignal: 'SIGQUIT' }),
    ready: { line: /ready to accept connections/, on: 'stderr' },
    // SIGQUIT is a crash, with recovery at the next start. SIGKILL would orphan backends that block that start.
    signals: { kill: 'SIGQUIT', stop: 'SIGINT' },
  });
}

/** Runs one statement on a connection of its own. */
export async function query<Row extends object = Record<string, unknown>>(url: string, text: string): Promise<Row[]> {
  const sql = postgres(url, { max: 1, connect_timeout: 10, onnotice: () => {} });
  try {
    return [...(await sql.unsafe<Row[]>(text))];
  } finally {
    await sql.end({ timeout: 1 });
  }
}

export interface Database {
  url: string;
  drop(): Promise<void>;
}

/** Makes a database, by default an empty one on the run's shared server. */
export async function createDatabase(server = need('postgres').url, template = 'template1'): Promise<Database> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await query(server, `create database ${name} template ${template}`);
  return {
    url: new URL(`/${name}`, server).href,
    drop: async () => void (await query(server, `drop database if exists ${name} with (force)`)),
  };
}

export async function makePostgresTemplate(server?: { url: string }): Promise<{ name: string } | undefined> {
  if (!server) return undefined;
  const { url } = await createDatabase(server.url);
  const sql = connectDatabase(url);
  await migrate(sql).finally(() => sql.end());
  return { name: new URL(url).pathname.slice(1) };
}

/** A database with Berth's schema. It gets an installation id of its own, which keeps its sandboxes apart from others'. */
export async function copyPostgresTemplate(): Promise<Database> {
  const database = await createDatabase(undefined, need('postgresTemplate').name);
  await query(database.url, "update settings set value = gen_random_uuid() where name = 'installation'");
  return database;
}
