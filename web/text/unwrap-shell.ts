const shellCall = /^(?:\/usr)?(?:\/bin\/)?(?:ba|z)?sh -l?c (?:'([^']*)'|"((?:[^"\\]|\\.)*)"|([\w./-]+))$/s;
const longestUnwrapped = 20_000;

/** Codex runs each command as `bash -lc '…'`. Anything but one plainly quoted argument is left as it came. */
export function unwrapShell(command: string): string {
  const match = command.length > longestUnwrapped ? null : shellCall.exec(command);
  return match?.[1] ?? match?.[2]?.replace(/\\(["\\$`])/g, '$1') ?? match?.[3] ?? command;
}
