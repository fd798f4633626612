import { Fragment, type ReactNode } from 'react';
import { type Item, isAtRest, isUndone, type Task } from '../../services/contract/index.ts';
import { ItemView } from '../timeline/item-view.tsx';
import { TurnActions } from './turn-actions.tsx';
import { WithdrawButton } from './withdraw-button.tsx';

/** The timeline so far, with what can be done at each place in it. */
export function PastItems({ task, items }: { task: Task; items: Item[] }): ReactNode {
  // Only the main agent gets the user's messages, and a sub-agent's turn has no checkpoint.
  const mainThreads = new Set(items.filter(({ type }) => type === 'userMessage').map(({ threadId }) => threadId));
  const endsTurn = (item: Item): boolean => item.type === 'turnEnd' && mainThreads.has(item.threadId);
  const newestEnd = items.findLast((item) => endsTurn(item) && !isUndone(task, item));
  const resting = isAtRest(task.status);
  return items.map((item, index) => {
    const undone = isUndone(task, item);
    const before = items[index - 1];
    return (
      <Fragment key={item.key}>
        {undone && !(before && isUndone(task, before)) && <p className="turn-end">Undone by a rewind</p>}
        <ItemView item={item} undone={undone} />
        {item.status === 'sending' && resting && <WithdrawButton taskId={task.id} messageId={item.id} />}
        {endsTurn(item) && item.turnId && (
          <TurnActions taskId={task.id} turnId={item.turnId} canRewind={resting && !undone && item !== newestEnd} />
        )}
      </Fragment>
    );
  });
}
