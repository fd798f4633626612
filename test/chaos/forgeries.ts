import assert from 'node:assert/strict';
import type { CheckName } from './check/check.ts';
import { type Evidence, eventsOf, itemEvents } from './check/read-log.ts';
import { diskDiffers, ledgerPath } from './load/work.ts';
import type { Run } from './record.ts';

interface Forgery {
  what: string;
  check: CheckName;
  forge(run: Run): unknown;
}

function last<T>(list: T[]): T {
  const found = list.at(-1);
  assert(found !== undefined, 'The run has nothing to forge this from');
  return found;
}

/** Changes a task whose last diff has commands in it, and was pushed. The evidence shares its lists with the run. */
function inTask(forge: (task: Omit<Evidence, 'faults' | 'sharedFaults'>) => unknown): Forgery['forge'] {
  return (run) => {
    const tasks = run.record.tasks.flatMap((task) => {
      const final = run.state.tasks[task.id];
      return final ? [{ ...task, ...final }] : [];
    });
    const fit = tasks.filter(
      ({ trees, exchanges, branch }) =>
        trees.at(-1)?.files?.[ledgerPath] && last(exchanges).sawLedger && branch.length > 0,
    );
    forge(last(fit));
  };
}

function appending(method: string, params: unknown): Forgery['forge'] {
  return inTask(({ log }) => log.push({ seq: log.length + 1, at: new Date(0).toISOString(), method, params }));
}

/** The last tasks of a run. Copying and checking the whole of a long one for each forgery would take minutes. */
export function excerpt({ record, state }: Run): Run {
  const tasks = record.tasks.slice(-20);
  const kept = Object.entries(state.tasks).filter(([id]) => tasks.some((task) => task.id === id));
  return { record: { ...record, tasks, processes: [] }, state: { ...state, tasks: Object.fromEntries(kept) } };
}

const noRoom = 'No space left on device';

/** Ways to spoil a clean run, at least one for each check, which show that the check can fail. */
export const forgeries: Forgery[] = [
  { what: 'a fault that hit nothing', check: 'run', forge: ({ record }) => record.missedFaults.push('a fault') },
  { what: 'a task that nobody asked for', check: 'tasks', forge: ({ record }) => record.tasks.pop() },
  { what: 'a sandbox left behind', check: 'leaks', forge: ({ state }) => state.leftovers.sandboxes.push('a sandbox') },
  {
    what: 'the key in an event',
    check: 'leaks',
    forge: (run) => appending('warning', { message: run.record.modelKey })(run),
  },
  {
    what: 'two last checkpoints of one turn',
    check: 'checkpoints',
    forge: inTask(({ log }) => {
      const ends = eventsOf(log, 'task/checkpoint').filter(({ params }) => params.turnId && !params.midTurn);
      log.push({ ...last(ends), seq: log.length + 1 });
    }),
  },
  { what: 'a gap in the log', check: 'log', forge: inTask(({ log }) => log.splice(3, 1)) },
  { what: 'a stored timeline that lacks an item', check: 'log', forge: inTask(({ items }) => items.pop()) },
  {
    what: 'a watcher that saw an event twice',
    check: 'watchers',
    forge: inTask(({ watchers, log }) => last(watchers).events.push(last(log))),
  },
  {
    what: 'a watcher that missed the last event',
    check: 'watchers',
    forge: inTask(({ watchers }) => watchers[0]?.events.pop()),
  },
  {
    what: 'a delta stored twice',
    check: 'responses',
    forge: inTask(({ log }) => log.push(last(log.filter(({ method }) => method === 'item/agentMessage/delta')))),
  },
  {
    what: 'a completed response that the log lacks',
    check: 'responses',
    forge: inTask(({ exchanges }) => exchanges.push({ ...last(exchanges), number: 1e9 })),
  },
  {
    what: 'a cut response shown as complete',
    check: 'responses',
    forge: inTask(({ exchanges }) => Object.assign(last(exchanges), { textFinished: false })),
  },
  {
    what: 'an acknowledged message that was lost',
    check: 'messages',
    forge: inTask(({ messages }) => messages.push({ ...last(messages), name: 'lost' })),
  },
  {
    what: 'a message that reached the model twice',
    check: 'messages',
    forge: inTask(({ exchanges }) => last(exchanges).sawMessages.push(last(last(exchanges).sawMessages))),
  },
  {
    what: 'a request that is never closed',
    check: 'approvals',
    forge: appending('request/opened', { id: 'open', method: 'ask', params: {} }),
  },
  {
    what: 'a command that ran twice',
    check: 'commands',
    forge: inTask(({ exchanges }) => last(exchanges).sawLedger?.ledger.push(last(exchanges).sawLedger?.command ?? 0)),
  },
  {
    what: "a diff that lacks a command's work",
    check: 'diffs',
    forge: inTask(({ trees }) => Object.assign(last(trees).files ?? {}, { [ledgerPath]: '' })),
  },
  {
    what: 'an older disk with no kill before it',
    check: 'disks',
    forge: appending('task/log', { level: 'info', message: 'The files that git sees are restored.' }),
  },
  {
    what: 'a loss from the disk that nobody was told of',
    check: 'disks',
    forge: (run) => {
      const item = { type: 'commandExecution', aggregatedOutput: diskDiffers };
      for (let count = 0; count <= 2 * run.record.faults.length; count++) appending('item/completed', { item })(run);
    },
  },
  { what: 'an acknowledged push that the remote lacks', check: 'pushes', forge: inTask(({ branch }) => branch.pop()) },
  {
    what: 'a push with other files than its checkpoint',
    check: 'pushes',
    forge: inTask(({ pushedFiles }) => Object.assign(last(pushedFiles) ?? {}, { extra: '' })),
  },
  {
    what: 'a push that was made twice',
    check: 'pushes',
    forge: inTask(({ branch }) => branch.push({ ...last(branch), commit: 'again', parents: [last(branch).commit] })),
  },
  {
    what: 'a push that was forced over an earlier one',
    check: 'pushes',
    forge: inTask(({ branch }) => last(branch).parents.pop()),
  },
  {
    what: 'a repeated push that got another answer',
    check: 'pushes',
    forge: inTask(({ pushes }) => last(pushes).answers.push({ ...last(last(pushes).answers), commit: 'other' })),
  },
  {
    what: 'a push in the log that the remote never had',
    check: 'pushes',
    forge: appending('task/pushed', { pushed: { branch: 'other', commit: 'other', checkpoint: 'other' } }),
  },
  {
    what: 'a push that was refused with no fault to cause it',
    check: 'pushes',
    forge: inTask(({ pushes }) => last(pushes).refusals.push({ code: 'push_refused', message: '', from: 0, until: 0 })),
  },
  {
    what: 'a failure for lack of room while there was room',
    check: 'endings',
    forge: appending('turn/completed', { turn: { status: 'failed', error: { message: noRoom } } }),
  },
  {
    what: 'a command that lacked room while there was room',
    check: 'commands',
    forge: (run) => {
      run.record.faults = run.record.faults.filter(({ kind }) => kind !== 'data folder full');
      inTask(({ log }) => {
        const { item } = last(itemEvents(log, 'item/completed', 'commandExecution'));
        Object.assign(item, { exitCode: 1, aggregatedOutput: noRoom });
      })(run);
    },
  },
  {
    what: 'a rollback that only a full volume or a kill in a restore came before',
    check: 'rollbacks',
    forge: (run) => {
      const status = { status: 'failed', error: noRoom };
      inTask(({ id: taskId }) => {
        const always = { from: 0, until: Infinity };
        run.record.faults.push(
          { kind: 'data folder full', ...always },
          { kind: 'sandbox killed in a restore', taskId, ...always },
        );
      })(run);
      appending('task/log', { level: 'warn', message: 'The files were rolled back to the last checkpoint.' })(run);
      appending('task/status', status)(run);
    },
  },
  {
    what: 'a response that was forgotten on a full volume, though Codex lived on',
    check: 'responses',
    forge: (run) => {
      run.record.faults = [{ kind: 'data folder full', from: 0, until: Infinity }];
      inTask(({ exchanges }) => last(exchanges).sawResponses.pop())(run);
    },
  },
  {
    what: 'a rollback with no kill before it',
    check: 'rollbacks',
    forge: appending('task/log', { level: 'warn', message: 'The files were rolled back to the last checkpoint.' }),
  },
  {
    what: 'a failure with no fault to cause it',
    check: 'endings',
    forge: appending('turn/completed', { turn: { status: 'failed', error: { message: 'The sandbox was killed.' } } }),
  },
  {
    what: 'a task that never rests',
    check: 'rest',
    forge: inTask(({ task }) => Object.assign(task, { status: 'running' })),
  },
];
