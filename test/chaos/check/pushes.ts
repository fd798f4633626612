import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ledgerPath, parseLedger } from '../load/work.ts';
import type { PushRecord } from '../record.ts';
import { leaseSeconds } from '../stack/start-stack.ts';
import { wasFull } from './full-volume.ts';
import { type Evidence, eventsOf, overlaps } from './read-log.ts';

function objectId(type: string, bytes: Buffer): Buffer {
  return hash('sha1', Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]), 'buffer');
}

/** Git's id for one folder of plain files. */
function treeId(files: Record<string, string>): string {
  const entries = Object.keys(files)
    .sort()
    .flatMap((name) => [Buffer.from(`100644 ${name}\0`), objectId('blob', Buffer.from(files[name] ?? ''))]);
  return objectId('tree', Buffer.concat(entries)).toString('hex');
}

/** A push is refused only if the remote cut it off, its worker had no room, or there was no worker to make it. */
function* checkRefusals(evidence: Evidence): Iterable<string> {
  const { pushes, faults, sharedFaults } = evidence;
  const cuts = faults.filter(({ kind }) => kind.startsWith('push '));
  const outages = sharedFaults.filter(({ kind }) => /^(worker|Postgres) /.test(kind));
  const hadCause = ({ code, from, until }: PushRecord['refusals'][number]): boolean => {
    // A worker counts as gone until it has reached Postgres again.
    if (code === 'no_worker') return overlaps(outages, from - leaseSeconds * 1000, until);
    if (code !== 'push_refused') return false;
    const index = cuts.findIndex((cut) => overlaps([cut], from, until));
    return index >= 0 ? cuts.splice(index, 1).length > 0 : wasFull(evidence, from, until);
  };
  for (const refusal of pushes.flatMap(({ refusals }) => refusals))
    if (!hadCause(refusal)) yield `had a push refused, for a cause that the run did not give it: ${refusal.message}`;
}

/** Each acknowledged push is on the remote once, with its checkpoint's files. Nothing else is, and the log agrees. */
export function* checkPushes(evidence: Evidence): Iterable<string> {
  const { name, log, pushes, pushedFiles, branch } = evidence;
  const checkpoints = eventsOf(log, 'task/checkpoint');
  for (const [index, { checkpoint, answers }] of pushes.entries()) {
    const [answer, ...repeats] = answers;
    const whose = `has a push ${index + 1} that`;
    const files = pushedFiles[index];
    const onRemote = branch.find(({ commit }) => commit === answer?.commit);
    const counted = checkpoints.find(({ params }) => params.id === checkpoint)?.params.changes.additions;
    if (answer?.checkpoint !== checkpoint || answer.branch !== name) yield `${whose} is not the one that was asked for`;
    if (!onRemote) yield `${whose} is not on the remote`;
    else if (!files || onRemote.tree !== treeId(files) || parseLedger(files[ledgerPath] ?? '').length !== counted)
      yield `${whose} has other files than its checkpoint`;
    if (repeats.some((again) => !isDeepStrictEqual(again, answer))) yield `${whose} got another answer when repeated`;
  }

  // Pushing the same files again leaves the branch where it is.
  const acknowledged = pushes.map(({ answers }) => answers[0]);
  const due = [...new Set(acknowledged.map((answer) => answer?.commit))];
  if (`${branch.map(({ commit }) => commit)}` !== `${due}`)
    yield `moved its branch ${branch.length} times, and not by just the ${due.length} commits that were acknowledged`;
  let before = { commit: evidence.task.baseCommit, tree: '' };
  for (const move of branch) {
    if (`${move.parents}` !== before.commit) yield `forced ${move.commit} over what its branch had`;
    if (move.tree === before.tree) yield `pushed the same files twice, as ${move.commit}`;
    before = move;
  }
  const logged = eventsOf(log, 'task/pushed').map(({ params }) => params.pushed);
  if (!isDeepStrictEqual(logged, acknowledged)) yield 'has other pushes in its log than were acknowledged';
  yield* checkRefusals(evidence);
}
