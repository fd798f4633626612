import { setTimeout as sleep } from 'node:timers/promises';
import type { OutsideRecord } from '../record.ts';
import type { Member } from '../stack/member.ts';
import type { Stack } from '../stack/start-stack.ts';

interface Sample {
  at: number;
  id: string;
  owner: string | null;
  step: number;
}

const sampleMs = 20;
const afterExitMs = 4000;

/**
 * Stops a worker cleanly, and times each of its running tasks from its exit to the next worker's claim, and to that
 * worker's first step. Attaching to the sandbox leaves no trace in the database, but it lies between those two.
 */
export async function timeHandOvers({ sql }: Stack, worker: Member): Promise<OutsideRecord['handOvers']> {
  const from = Date.now();
  const samples: Sample[] = [];
  const sample = async (): Promise<void> => {
    const rows = await sql<Omit<Sample, 'at'>[]>`
      select id, lease_owner as owner, step from tasks where status = 'running' and sandbox_id is not null`.catch(
      () => [],
    );
    samples.push(...rows.map((row) => ({ ...row, at: Date.now() })));
  };
  await sample();
  const running = samples.splice(0);
  let exitAt = Infinity;
  const stopping = worker.stop('SIGTERM').finally(() => {
    exitAt = Date.now();
  });
  stopping.catch(() => {});
  while (exitAt === Infinity) await Promise.all([sample(), sleep(sampleMs)]);
  await stopping;

  // A worker does not print its id, but one that stops cleanly marks its row so.
  const stopped = await sql<{ id: string }[]>`
    select id from workers where live_until = seen_at and seen_at >= ${new Date(from)}`.catch(() => []);
  const handed = running.filter(({ owner }) => stopped.length === 1 && owner === stopped[0]?.id);
  const progress = () =>
    handed.flatMap(({ id, owner }) => {
      const later = samples.filter((row) => row.id === id && row.owner !== null && row.owner !== owner);
      const [claimed] = later;
      return claimed ? [{ claimed, stepped: later.find(({ step }) => step > claimed.step) }] : [];
    });
  while (progress().filter(({ stepped }) => stepped).length < handed.length && Date.now() < exitAt + afterExitMs) {
    await Promise.all([sample(), sleep(sampleMs)]);
  }
  return progress().map(({ claimed, stepped }) => ({
    from,
    until: (stepped ?? claimed).at,
    claimedMs: claimed.at - exitAt,
    firstStepMs: stepped && stepped.at - exitAt,
  }));
}
