export interface Gate {
  /** The reply waits here until `model.release(name)`. */
  hold: string;
}

/**
 * One thing that the scripted model does. A step may set several fields, which act in the order given here. Steps
 * up to and including the next tool call make one reply; text that is not last in the script is commentary.
 */
export interface Step {
  hold?: string;
  /** Never sends the response headers. */
  hang?: true;
  /** Answers with this status, and optionally these `headers` and this `body`. */
  fail?: number;
  headers?: Record<string, string>;
  body?: unknown;
  /** Drops the connection after this many of the step's text deltas, or before its tool call. */
  cut?: number;
  /** `hang`, `fail` and `cut` act on only this many attempts. By default they act on all. */
  times?: number;

  /** An output item as it stands, such as a search that the provider ran. */
  item?: { type: string } & Record<string, unknown>;
  /** A streamed reasoning summary. */
  reason?: string;
  /** A message, in `chunks` deltas that are `gapMs` apart. */
  say?: string;
  chunks?: number;
  gapMs?: number;
  /** A message in exactly these deltas, with gates between them. `<now>` becomes the time of sending. */
  deltas?: (string | Gate)[];

  /** Runs a shell command, and waits however long it takes. */
  run?: string;
  /** How long the first tool call for `run` waits before the model is asked again. The default is 30 s. */
  firstWaitMs?: number;
  /** Adds a file with `apply_patch`, which always ends it with a newline. */
  write?: { path: string; text: string };
  /** The lines between `*** Begin Patch` and `*** End Patch`. */
  patch?: string;
  plan?: { step: string; status: 'pending' | 'in_progress' | 'completed' }[];
  /** Calls any tool that Codex offers, such as `spawn_agent`. */
  tool?: { name: string; args: unknown };

  /** What the reply reports. The default is 10 and 5. */
  usage?: { input: number; output: number; cached?: number };
}

const marker = 'SCRIPT ';

/** The prompt that makes the model follow `steps`. `text` comes first, and so gives the task its title. */
export function script(steps: Step[], text = 'Follow the script'): string {
  // Plain ASCII survives anything between the prompt and the model, whatever a test puts in its steps.
  const escaped = JSON.stringify(steps).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${text}\n${marker}${escaped}`;
}

/** The steps of the last script in a message. */
export function readScript(text: string): Step[] | undefined {
  const line = text.split('\n').findLast((candidate) => candidate.startsWith(`${marker}[`));
  return line === undefined ? undefined : JSON.parse(line.slice(marker.length, line.lastIndexOf(']') + 1));
}

export function callsTool(step: Step): boolean {
  return [step.run, step.write, step.patch, step.plan, step.tool].some((field) => field !== undefined);
}

export function speaks(step: Step): boolean {
  return step.say !== undefined || step.deltas !== undefined;
}
