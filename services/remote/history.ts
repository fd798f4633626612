import type { ThreadItem } from '../../generated/codex/v2/ThreadItem.ts';
import type { Turn } from '../../generated/codex/v2/Turn.ts';
import { type Item, isAtRest, isUndone, type TimelinePage } from '../contract/index.ts';
import { toTurn } from './protocol.ts';

export interface History {
  turns: Turn[];
  /** Maps Codex's turn ids to the ones that the client knows. */
  turnIds: Map<string, string>;
  /** Messages that the agent has not seen, oldest first. */
  waiting: string[];
  hasSubAgents: boolean;
}

export function isSubAgentItem(type: unknown): boolean {
  return type === 'collabAgentToolCall' || type === 'subAgentActivity';
}

function toThreadItem(item: Item): ThreadItem[] {
  const { id } = item;
  const status = (['inProgress', 'completed', 'declined'] as const).find((each) => each === item.status) ?? 'failed';
  const unset = { moderation: null, memoryCitation: null, delivery: null, questions: null };
  switch (item.type) {
    case 'userMessage':
      return [
        { type: 'userMessage', id, clientId: null, content: [{ type: 'text', text: item.text, text_elements: [] }] },
      ];
    case 'agentMessage': {
      const phase = (['commentary', 'final_answer'] as const).find((each) => each === item.phase) ?? null;
      return [{ type: 'agentMessage', id, text: item.text, phase, ...unset }];
    }
    case 'plan':
      return [{ type: 'plan', id, text: item.text }];
    case 'reasoning':
      return [{ type: 'reasoning', id, summary: item.summary, content: item.content }];
    case 'commandExecution': {
      const { type, command, cwd, aggregatedOutput, exitCode, durationMs } = item;
      const plain = { pluginId: null, scriptPath: null, processId: null, source: 'agent' as const, commandActions: [] };
      return [{ type, id, status, command, cwd, aggregatedOutput, exitCode, durationMs, ...plain }];
    }
    case 'fileChange': {
      const changes = item.changes.map(({ path, diff, kind, movePath }) => ({
        path,
        diff,
        kind:
          kind === 'add' || kind === 'delete'
            ? ({ type: kind } as const)
            : { type: 'update' as const, move_path: movePath },
      }));
      return [{ type: 'fileChange', id, status, changes }];
    }
    case 'other':
      // A client rejects the whole history if it cannot parse one item, so only these simple kinds are passed on.
      return item.kind === 'enteredReviewMode' || item.kind === 'exitedReviewMode'
        ? [{ type: item.kind, id, review: String(item.data.review) }]
        : [];
    default:
      return [];
  }
}

/** The main agent's turns in a timeline's newest page. */
export function readHistory({ task, items }: TimelinePage): History {
  const shown = items.filter((item) => !isUndone(task, item) && item.status !== 'superseded');
  const messages = shown.filter(({ type }) => type === 'userMessage');
  const mainThreads = new Set([task.threadId, ...messages.map(({ threadId }) => threadId)]);
  const turnIds = new Map(messages.toReversed().flatMap(({ id, turnId }) => (turnId ? [[turnId, id]] : [])));
  const turns = new Map<string, Turn>();
  for (const item of shown) {
    if (!item.turnId || !mainThreads.has(item.threadId)) continue;
    const id = turnIds.get(item.turnId) ?? item.turnId;
    const turn = turns.get(id) ?? { ...toTurn(id), itemsView: 'full' };
    turns.set(id, turn);
    turn.items.push(...toThreadItem(item));
    if (item.type !== 'turnEnd') continue;
    const { status, error } = toTurn(id, item.status as Turn['status'], item.error);
    Object.assign(turn, { status, error, durationMs: item.durationMs });
  }
  const list = [...turns.values()];
  for (const turn of isAtRest(task.status) ? list : list.slice(0, -1))
    if (turn.status === 'inProgress') turn.status = 'interrupted';
  const waiting = messages.filter(({ status }) => status === 'queued' || status === 'sending').map(({ id }) => id);
  const hasSubAgents = shown.some((item) => item.type === 'other' && isSubAgentItem(item.kind));
  return { turns: list, turnIds, waiting, hasSubAgents };
}
