import type { PendingRequest } from './task.ts';
import { asArray, asRecord, asText } from './untrusted.ts';

const kinds = {
  'item/commandExecution/requestApproval': 'command',
  'item/fileChange/requestApproval': 'fileChange',
  'item/permissions/requestApproval': 'permissions',
  'item/tool/requestUserInput': 'questions',
  'mcpServer/elicitation/request': 'elicitation',
} as const;

/** `tool` is Codex asking leave to call an MCP tool. It arrives as an elicitation with nothing to fill in. */
export type RequestKind = (typeof kinds)[keyof typeof kinds] | 'tool';

/** Null for a request that is not meant for a person. */
export function requestKind({ method, params }: Omit<PendingRequest, 'id'>): RequestKind | null {
  const kind = Object.hasOwn(kinds, method) ? kinds[method as keyof typeof kinds] : null;
  return kind === 'elicitation' && asRecord(params._meta).codex_approval_kind === 'mcp_tool_call' ? 'tool' : kind;
}

/** Whether a request asks for leave, which a policy can give, and not for something that only a person knows. */
export function isApproval(kind: RequestKind): boolean {
  return kind !== 'questions' && kind !== 'elicitation';
}

export function isRefusal(decision: unknown): boolean {
  return decision === 'decline' || decision === 'cancel';
}

export interface Question {
  id: string;
  header: string;
  question: string;
  options: { label: string; description: string }[];
  /** The answer need not be one of the options. */
  open: boolean;
  secret: boolean;
}

export function readQuestions(params: Record<string, unknown>): Question[] {
  return asArray(params.questions)
    .map(asRecord)
    .map((given) => {
      const options = asArray(given.options)
        .map(asRecord)
        .map(({ label, description }) => ({ label: asText(label), description: asText(description) }));
      return {
        id: asText(given.id),
        header: asText(given.header),
        question: asText(given.question),
        options,
        open: given.isOther === true || options.length === 0,
        secret: given.isSecret === true,
      };
    });
}
