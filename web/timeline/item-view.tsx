import './timeline.css';
import { memo, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Item } from '../../services/contract/index.ts';
import { CommandItem } from './command-item.tsx';
import { FileChangeItem } from './file-change-item.tsx';
import { LogItem } from './log-item.tsx';
import { AgentMessage, UserMessage } from './messages.tsx';
import { OtherItem } from './other-item.tsx';
import { ProposedPlan, TurnPlan } from './plans.tsx';
import { ReasoningItem } from './reasoning-item.tsx';
import { RequestItem } from './request-item.tsx';
import { RetryItem } from './retry-item.tsx';
import { TurnEndItem } from './turn-end-item.tsx';

function viewOf(item: Item): ReactNode {
  switch (item.type) {
    case 'userMessage':
      return <UserMessage item={item} />;
    case 'agentMessage':
      return <AgentMessage item={item} />;
    case 'reasoning':
      return <ReasoningItem item={item} />;
    case 'commandExecution':
      return <CommandItem item={item} />;
    case 'fileChange':
      return <FileChangeItem item={item} />;
    case 'plan':
      return <ProposedPlan item={item} />;
    case 'turnPlan':
      return <TurnPlan item={item} />;
    case 'request':
      return <RequestItem item={item} />;
    case 'log':
      return <LogItem item={item} />;
    case 'retry':
      return <RetryItem item={item} />;
    case 'turnEnd':
      return <TurnEndItem item={item} />;
    case 'other':
      return <OtherItem item={item} />;
  }
}

/** The fold keeps an unchanged item's identity, so a frame renders only the items that it touched. */
export const ItemView = memo(function ItemView({ item, undone }: { item: Item; undone: boolean }): ReactNode {
  return (
    <div className="item" data-type={item.type} data-status={item.status} data-undone={undone}>
      <ErrorBoundary fallback={<small>This item could not be shown.</small>} resetKeys={[item]}>
        {viewOf(item)}
      </ErrorBoundary>
    </div>
  );
});
