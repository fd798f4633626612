// The embedded database's own thread: its queries block the thread that runs them. Run as a program, this file
// creates a database instead, in the folder that its argument names.
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { DiskReserve } from './disk-reserve.ts';
import { createCluster, openPglite } from './open-pglite.ts';
import { waitForRoom } from './wait-for-room.ts';

export interface ThreadJob {
  dataDir: string;
  socketPath: string;
}
export type ThreadNews = { listening: true } | { waitsForRoom: boolean } | { failure: string };

const refillIntervalMs = 2000;

async function keepFilled(reserve: DiskReserve): Promise<void> {
  // A sandbox can take the room between the look and the write. The next round tries again.
  for (; ; await sleep(refillIntervalMs)) await reserve.refill().catch(() => {});
}

async function serve({ dataDir, socketPath }: ThreadJob, port: MessagePort): Promise<void> {
  const tell = (news: ThreadNews): void => port.postMessage(news);
  const reserve = new DiskReserve(dataDir);
  waitForRoom(reserve, {
    onWaiting: (waitsForRoom) => tell({ waitsForRoom }),
    onFailure: (error) => {
      tell({ failure: String(error) });
      return process.exit(1);
    },
  });
  void keepFilled(reserve);
  const db = await openPglite(dataDir);
  // A thread that failed has left its socket behind.
  await rm(socketPath, { force: true });
  const server = new PGLiteSocketServer({ db, path: socketPath });
  await server.start();
  tell({ listening: true });
  await once(port, 'message');
  await server.stop();
  await db.close();
}

if (parentPort) await serve(workerData as ThreadJob, parentPort);
else await createCluster(process.argv[2] as string);
process.exit(0);
