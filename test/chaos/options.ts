import { parseArgs } from 'node:util';

export interface Options {
  seed: number;
  faults: number;
  /** Faults a minute. */
  pace: number;
  users: number;
  sandbox: 'bubblewrap' | 'docker';
  /** The safeguard to cut out, or `each`. */
  without: string | undefined;
}

function wholeNumber(name: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} must be a whole number from 1, not "${text}".`);
  return Number(text);
}

/** Vitest leaves the arguments after `--` alone, and the global setup passes them on in this variable. */
export function readOptions(args: string[] = JSON.parse(process.env.BERTH_CHAOS_ARGUMENTS ?? '[]')): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { seed: text, faults: text, pace: text, users: text, sandbox: text, without: text },
  });
  const { without, sandbox = process.platform === 'linux' ? 'bubblewrap' : 'docker' } = values;
  if (sandbox !== 'bubblewrap' && sandbox !== 'docker') throw new Error('--sandbox must be bubblewrap or docker.');
  return {
    seed: wholeNumber('seed', values.seed ?? '1'),
    faults: wholeNumber('faults', values.faults ?? (without ? '12' : '100')),
    pace: wholeNumber('pace', values.pace ?? '40'),
    users: wholeNumber('users', values.users ?? '6'),
    sandbox,
    without,
  };
}
