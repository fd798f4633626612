import type { FileChange, ItemBody } from './items.ts';
import { asArray, asId, asNumber, asRecord, asText } from './untrusted.ts';

export function readFileChanges(changes: unknown): FileChange[] {
  return asArray(changes)
    .map(asRecord)
    .map((change) => ({
      path: asText(change.path),
      kind: asText(asRecord(change.kind).type),
      movePath: asText(asRecord(change.kind).move_path) || null,
      diff: asText(change.diff),
    }));
}

/** Gives an App Server item the shape that the timeline promises. */
export function readCodexItem(item: Record<string, unknown>): ItemBody {
  switch (item.type) {
    case 'agentMessage':
      return { type: 'agentMessage', text: asText(item.text), phase: asText(item.phase) || null };
    case 'plan':
      return { type: 'plan', text: asText(item.text) };
    case 'reasoning':
      return {
        type: 'reasoning',
        summary: asArray(item.summary).map(asText),
        content: asArray(item.content).map(asText),
      };
    case 'commandExecution':
      return {
        type: 'commandExecution',
        command: asText(item.command),
        cwd: asText(item.cwd),
        aggregatedOutput: asText(item.aggregatedOutput),
        outputTruncated: false,
        exitCode: asNumber(item.exitCode),
        durationMs: asNumber(item.durationMs),
      };
    case 'fileChange':
      return { type: 'fileChange', changes: readFileChanges(item.changes) };
    default:
      return { type: 'other', kind: asId(item.type), data: item };
  }
}
