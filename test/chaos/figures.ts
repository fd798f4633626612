import { cpus, totalmem } from 'node:os';
import type { Violation } from './check/check.ts';
import { noRoom } from './check/full-volume.ts';
import { eventsOf, itemEvents, overlaps } from './check/read-log.ts';
import { findRollbacks } from './check/rollbacks.ts';
import { type FaultKind, faultKinds, type PlannedFault } from './faults/schedule.ts';
import type { AppliedFault, OutsideRecord, Run } from './record.ts';

/** A client can take this long to try again after the fault itself is over. */
const recoveryMs = 5000;

function spread(samples: number[]): string {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number | undefined => sorted[Math.ceil(sorted.length * share) - 1];
  return sorted.length > 0 ? `median ${at(0.5)}, p99 ${at(0.99)}, most ${at(1)} ms (${sorted.length})` : 'no samples';
}

/** From an event's transaction to its arrival, for streams that no other fault had cut. */
function streamLags(record: OutsideRecord, redisDown: boolean): number[] {
  const only = (kinds: RegExp): AppliedFault[] => record.faults.filter(({ kind }) => kinds.test(kind));
  const [ofRedis, others] = [only(redisDown ? /Redis killed/ : /Redis/), only(/API killed|Postgres/)];
  return record.tasks
    .flatMap(({ watchers }) => watchers.slice(0, 1))
    .flatMap(({ events, arrivals }) => events.map(({ at }, index) => [Date.parse(at), arrivals[index] ?? 0] as const))
    .filter(([at]) => overlaps(ofRedis, at, at) === redisDown)
    .filter(([at, arrival]) => !overlaps(others, at - recoveryMs, arrival))
    .map(([at, arrival]) => arrival - at);
}

/** One line on a run that is under way. */
export function describeProgress(
  { faults, missedFaults, tasks }: OutsideRecord,
  plan: PlannedFault[],
  startedAt: number,
): string {
  const elapsedMs = Date.now() - startedAt;
  const due = plan.filter(({ dueMs }) => dueMs <= elapsedMs).length;
  const counts = {
    missed: missedFaults.length,
    tasks: tasks.length,
    'given up': tasks.filter(({ gaveUp }) => gaveUp).length,
    messages: tasks.flatMap(({ messages }) => messages).length,
    pushes: tasks.flatMap(({ pushes }) => pushes).length,
  };
  const work = Object.entries(counts).map(([name, count]) => `${count} ${name}`);
  return `${Math.round(elapsedMs / 1000)} s: ${faults.length} of ${plan.length} faults (${due} due), ${work.join(', ')}`;
}

/** The run in numbers. The times are measurements, and nothing fails on them. */
export function describeFigures({ record, state }: Run, violations: Violation[]): string {
  const { faults, tasks, handOvers } = record;
  const logs = Object.values(state.tasks).map(({ log }) => log);
  const events = logs.flat();
  const exchanges = tasks.flatMap((task) => task.exchanges);
  const total = (list: 'messages' | 'answers' | 'stops' | 'patches' | 'pushes' | 'watchers'): number =>
    tasks.reduce((sum, task) => sum + task[list].length, 0);
  const ofKind = (kind: FaultKind): number => faults.filter((fault) => fault.kind === kind).length;
  const notices = eventsOf(events, 'task/log').map(({ params }) => params);
  const failures = eventsOf(events, 'task/status').filter(({ params }) => params.status === 'failed');
  const spanMs = Math.max(...faults.map(({ until }) => until)) - Math.min(...faults.map(({ from }) => from));
  const rows: [string, string | number][] = [
    ['Machine', `${cpus().length} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB`],
    ['Faults', `${faults.length} in ${Math.round(spanMs / 1000)} s`],
    ...faultKinds.map((kind): [string, number] => [`  ${kind}`, ofKind(kind)]),
    ['Tasks', tasks.length],
    ['Turns', events.filter(({ method }) => method === 'turn/started').length],
    ['Messages', total('messages')],
    ['  steers', tasks.flatMap(({ messages }) => messages).filter(({ mode }) => mode === 'steer').length],
    ['Stops', total('stops')],
    ['Approvals answered', total('answers')],
    ['Model requests', exchanges.length],
    ['  not completed', exchanges.filter(({ outcome }) => outcome !== 'completed').length],
    ['Commands', itemEvents(events, 'item/completed', 'commandExecution').length],
    ['Events', events.length],
    ['Watchers', total('watchers')],
    ['Diffs', total('patches')],
    ['Pushes', total('pushes')],
    ['  refused at first', tasks.flatMap(({ pushes }) => pushes).filter(({ refusals }) => refusals.length > 0).length],
    ['  commits on the remote', Object.values(state.tasks).flatMap(({ branch }) => branch).length],
    ['Writes that Postgres refused', record.refusedWrites],
    ['Failures for lack of room', failures.filter(({ params }) => noRoom.test(params.error ?? '')).length],
    ['Checkpoints', eventsOf(events, 'task/checkpoint').length],
    ['Restores', notices.filter(({ step, state }) => step === 'restore' && state === 'done').length],
    ['Rollbacks', logs.flatMap(findRollbacks).length],
    ['Violations', violations.length],
    ['Hand-over, exit to claim', spread(handOvers.map(({ claimedMs }) => claimedMs))],
    ['Hand-over, exit to first step', spread(handOvers.map(({ firstStepMs }) => firstStepMs))],
    ['Stream lag, Redis up', spread(streamLags(record, false))],
    ['Stream lag, Redis down', spread(streamLags(record, true))],
  ];
  return rows.map(([name, value]) => `${name.padEnd(32)}${value}`).join('\n');
}
