const shellCall = /^(?:\/usr)?(?:\/bin\/)?(?:ba|z)?sh -l?c (.+)$/s;
const wordPart = /'([^']*)'|"((?:[^"\\]|\\.)*)"|([^\s'"\\]+)/gsy;
const longestUnwrapped = 20_000;

/** Codex runs each command as `bash -lc SCRIPT`, and reports it quoted. Anything else is left as it came. */
export function unwrapShell(command: string): string {
  const word = command.length > longestUnwrapped ? undefined : shellCall.exec(command)?.[1];
  const parts = [...(word ?? '').matchAll(wordPart)];
  if (parts.map(([whole]) => whole).join('') !== word) return command;
  return parts.map(([, single, double, bare]) => single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? bare).join('');
}
