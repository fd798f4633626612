// The embedded database's own thread: its queries block the thread that runs them.
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { createCluster } from './create-cluster.ts';
import { openPglite } from './open-pglite.ts';

export type ThreadJob = { job: 'create'; dataDir: string } | { job: 'serve'; dataDir: string; socketPath: string };

const job = workerData as ThreadJob;

if (job.job === 'create') {
  await createCluster(job.dataDir);
} else if (parentPort) {
  const db = await openPglite(job.dataDir);
  const server = new PGLiteSocketServer({ db, path: job.socketPath });
  await server.start();
  parentPort.postMessage('listening');
  await once(parentPort, 'message');
  await server.stop();
  await db.close();
}
process.exit(0);
