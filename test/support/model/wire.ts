// The parts of the Responses API that the scripted model reads.

export type Content = string | { text?: string; encrypted_content?: string }[];

export interface Tool {
  type?: string;
  name?: string;
  /** Set on a namespace. */
  tools?: Tool[];
}

export interface InputItem {
  type?: string;
  role?: string;
  phase?: string;
  content?: Content;
  call_id?: string;
  output?: Content;
  tools?: Tool[];
}

export interface RequestBody {
  model: string;
  input: InputItem[];
  tools?: Tool[];
  /** Codex sets it for each thread. */
  prompt_cache_key?: string;
  [field: string]: unknown;
}

export type OutputItem = { type: string } & Record<string, unknown>;

export function textOf(content: Content | undefined): string {
  if (typeof content === 'string') return content;
  return (content ?? []).map((part) => part.text ?? part.encrypted_content ?? '').join('\n');
}

export function isToolOutput(item: InputItem): boolean {
  return item.type === 'function_call_output' || item.type === 'custom_tool_call_output';
}

export function errorBody(message: string, code: string | null, type = 'invalid_request_error'): object {
  return { error: { message, type, param: null, code } };
}
