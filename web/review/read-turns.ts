import { asText, type Changes, type Item, isUndone, type Task } from '../../services/contract/index.ts';

export interface Turns {
  /** The loaded turns that changed files, oldest first. */
  changing: { id: string; prompt: string; changes: Changes }[];
  /** The newest review, unless the files have changed since. */
  review: string | null;
  reviewing: boolean;
}

export function readTurns(task: Pick<Task, 'undone'>, items: readonly Item[]): Turns {
  const turns: Turns = { changing: [], review: null, reviewing: false };
  const prompts = new Map<unknown, string>();
  for (const item of items) {
    const stands = !isUndone(task, item);
    if (item.type === 'userMessage') {
      if (!prompts.has(item.turnId)) prompts.set(item.turnId, item.text.slice(0, 60).split('\n')[0] ?? '');
      turns.reviewing ||= Boolean(item.review) && ['queued', 'sending', 'completed'].includes(item.status);
    } else if (item.type === 'other' && item.kind === 'exitedReviewMode' && stands) {
      turns.review = asText(item.data.review);
    } else if (item.type === 'turnEnd') {
      turns.reviewing = false;
      if (!item.turnId || !item.changes?.files) continue;
      turns.changing.push({
        id: item.turnId,
        prompt: prompts.get(item.turnId) ?? 'An earlier turn',
        changes: item.changes,
      });
      if (stands) turns.review = null;
    }
  }
  return turns;
}
