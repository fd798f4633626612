import { type EventDraft, isBerthEvent } from './events.ts';
import { asArray, asRecord, asText } from './untrusted.ts';
import { unwrapShell } from './unwrap-shell.ts';
import { workspacePath } from './workspace-path.ts';

const maxChars = 120;

function describeItem(item: Record<string, unknown>): string | undefined {
  switch (item.type) {
    case 'commandExecution':
      return `$ ${unwrapShell(asText(item.command))}`;
    case 'fileChange':
      return `Editing ${workspacePath(asText(asRecord(asArray(item.changes)[0]).path))}`;
    case 'agentMessage':
    case 'plan':
      return 'Writing';
    case 'reasoning':
      return 'Thinking';
    case 'mcpToolCall':
    case 'dynamicToolCall':
      return `Calling ${asText(item.tool)}`;
    case 'webSearch':
      return 'Searching the web';
    case 'collabAgentToolCall':
      return 'Working with sub-agents';
    case 'enteredReviewMode':
      return 'Reviewing';
    case 'contextCompaction':
      return 'Compacting the conversation';
    default:
      return undefined;
  }
}

/** One line on what an event says the task has begun to do, if it says so. */
export function activityOf(event: EventDraft): string | undefined {
  if (isBerthEvent(event)) {
    return event.method === 'task/log' && event.params.state === 'running' ? event.params.message : undefined;
  }
  const text = event.method === 'item/started' ? describeItem(asRecord(asRecord(event.params).item)) : undefined;
  return text
    ?.slice(0, maxChars)
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ');
}
