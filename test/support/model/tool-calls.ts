import { randomUUID } from 'node:crypto';
import type { Step } from './script.ts';
import { type InputItem, type OutputItem, type RequestBody, type Tool, textOf } from './wire.ts';

const yieldMs = 30_000;
const pollPrefix = 'poll';

interface Offer {
  type?: string;
  namespace?: string;
}

/** Tools come in the request or in an input item, and either bare or in a namespace. */
function findTool(body: RequestBody, name: string): Offer | undefined {
  const offered: Tool[] = [...(body.tools ?? []), ...body.input.flatMap((item) => item.tools ?? [])];
  for (const tool of offered) {
    if (!tool.tools && tool.name === name) return { type: tool.type };
    const inner = tool.tools?.find((member) => member.name === name);
    if (inner) return { type: inner.type, namespace: tool.name };
  }
  return undefined;
}

function directCall(body: RequestBody, whole: string, args: unknown, prefix = 'call'): OutputItem {
  // An MCP server's tools are not listed, and are called in the server's namespace.
  const [, server, name = whole] = /^(mcp__\w+?)__(.+)/.exec(whole) ?? [];
  const { type, namespace = server } = findTool(body, name) ?? {};
  const call = { call_id: `${prefix}_${randomUUID()}`, name, namespace };
  return type === 'custom'
    ? { type: 'custom_tool_call', ...call, input: args }
    : { type: 'function_call', ...call, arguments: JSON.stringify(args) };
}

/** In code mode most tools are reached only from JavaScript, through `exec`. */
function needsCode(body: RequestBody, name: string): boolean {
  return !findTool(body, name) && Boolean(findTool(body, 'exec'));
}

function call(body: RequestBody, name: string, args: unknown): OutputItem {
  if (!needsCode(body, name)) return directCall(body, name, args);
  return directCall(body, 'exec', `text(await tools.${name}(${JSON.stringify(args)}));`);
}

function runCommand(body: RequestBody, cmd: string, firstWaitMs = yieldMs): OutputItem {
  const args = { cmd, yield_time_ms: firstWaitMs };
  if (!needsCode(body, 'exec_command')) return directCall(body, 'exec_command', args);
  const program = [
    `// @exec: {"yield_time_ms": ${firstWaitMs}}`,
    `let result = await tools.exec_command(${JSON.stringify(args)});`,
    'for (text(result.output); typeof result.session_id === "number"; text(result.output)) {',
    `  result = await tools.write_stdin({ session_id: result.session_id, yield_time_ms: ${yieldMs} });`,
    '}',
    'text("Exit code " + result.exit_code);',
  ];
  return directCall(body, 'exec', program.join('\n'));
}

function applyPatch(body: RequestBody, hunks: string): OutputItem {
  const patch = `*** Begin Patch\n${hunks.replace(/\n$/, '')}\n*** End Patch`;
  if (findTool(body, 'apply_patch') || findTool(body, 'exec')) return call(body, 'apply_patch', patch);
  // A model that Codex does not know gets no patch tool, only the command.
  return runCommand(body, `apply_patch <<'END_OF_PATCH'\n${patch}\nEND_OF_PATCH`);
}

/** The step's tool call, in the form that this request's tools need. */
export function toolCall(
  body: RequestBody,
  { run, firstWaitMs, write, patch, plan, tool }: Step,
): OutputItem | undefined {
  if (run !== undefined) return runCommand(body, run, firstWaitMs);
  if (patch !== undefined) return applyPatch(body, patch);
  if (plan) return call(body, 'update_plan', { plan });
  if (tool) return call(body, tool.name, tool.args);
  if (!write) return undefined;
  const added = write.text.replace(/\n$/, '').replaceAll('\n', '\n+');
  return applyPatch(body, `*** Add File: ${write.path}\n+${added}`);
}

export function isPoll(output: InputItem): boolean {
  return output.call_id?.startsWith(pollPrefix) ?? false;
}

/** A call that waits some more, if this output says that its command or cell is still running. */
export function pollCall(body: RequestBody, output: InputItem): OutputItem | undefined {
  // What follows "Output:" is the command's own, and may say anything.
  const [heading = ''] = textOf(output.output).split('Output:', 1);
  const cell = /running with cell ID (\S+)/.exec(heading)?.[1];
  if (cell) return directCall(body, 'wait', { cell_id: cell, yield_time_ms: yieldMs }, pollPrefix);
  const session = /running with session ID (\d+)/.exec(heading)?.[1];
  if (!session) return undefined;
  return directCall(body, 'write_stdin', { session_id: Number(session), yield_time_ms: yieldMs }, pollPrefix);
}
