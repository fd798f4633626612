import type { Run } from '../record.ts';
import { checkApprovals } from './approvals.ts';
import { checkCommands } from './commands.ts';
import { checkDiffs } from './diffs.ts';
import { checkDisks } from './disks.ts';
import { checkEndings, checkLastCheckpoints, checkRest } from './endings.ts';
import { checkLeaks } from './leaks.ts';
import { checkLog } from './log.ts';
import { checkMessages } from './messages.ts';
import { checkPushes } from './pushes.ts';
import { checkResponses } from './responses.ts';
import { checkRollbacks } from './rollbacks.ts';
import { checkWatchers } from './watchers.ts';

/** Berth has the tasks that it acknowledged, and no others. */
function* checkTasks({ record, state }: Run): Iterable<string> {
  for (const { name, id, gaveUp } of record.tasks)
    if (!state.tasks[id]) yield `${name} does not exist. ${gaveUp ?? ''}`;
  for (const [id, { task }] of Object.entries(state.tasks)) {
    if (!record.tasks.some((known) => known.id === id)) yield `"${task.title}" exists, and was never acknowledged`;
  }
}

/** Every fault hit something, and no process ended unless it was told to. */
function* checkRun({ record }: Run): Iterable<string> {
  yield* record.missedFaults;
  for (const { name, output, crashed } of record.processes)
    if (crashed) yield `${name} crashed: ${output.slice(-1500)}`;
}

const runChecks = { run: checkRun, tasks: checkTasks, leaks: checkLeaks };
const taskChecks = {
  log: checkLog,
  watchers: checkWatchers,
  responses: checkResponses,
  messages: checkMessages,
  approvals: checkApprovals,
  commands: checkCommands,
  diffs: checkDiffs,
  disks: checkDisks,
  pushes: checkPushes,
  rollbacks: checkRollbacks,
  endings: checkEndings,
  checkpoints: checkLastCheckpoints,
  rest: checkRest,
};

export type CheckName = keyof typeof runChecks | keyof typeof taskChecks;

export interface Violation {
  check: CheckName;
  detail: string;
}

function apply<T>(checks: Partial<Record<CheckName, (given: T) => Iterable<string>>>, given: T, subject = '') {
  return Object.entries(checks).flatMap(([name, judge]) =>
    [...new Set(judge(given))].map((detail): Violation => ({ check: name as CheckName, detail: subject + detail })),
  );
}

/** Compares what happened outside Berth with what Berth has. It reads nothing but its argument. */
export function check(run: Run): Violation[] {
  const sharedFaults = run.record.faults.filter(({ kind, taskId }) => !taskId || kind.startsWith('worker '));
  const ofTasks = run.record.tasks.flatMap((recorded) => {
    const final = run.state.tasks[recorded.id];
    const faults = run.record.faults.filter(({ taskId }) => taskId === recorded.id);
    return final ? apply(taskChecks, { ...recorded, ...final, faults, sharedFaults }, `${recorded.name} `) : [];
  });
  return [...apply(runChecks, run), ...ofTasks];
}
