import { createHash } from 'node:crypto';
import { type Destination, type LogEntry, type NetworkPhase, ruleFor } from '../../services/contract/index.ts';
import type { Session } from '../codex/run-state.ts';

const mostInTurn = 20;

export function phaseOf(session: Session | null): NetworkPhase {
  return session?.workspace ? 'agent' : 'setup';
}

/** Says what the timeline should show of refused connections: each host once a turn, and not too many. */
export class BlockedHosts {
  #turn = '';
  readonly #told = new Set<string>();

  entryFor(session: Session | null, destination: Destination, why: 'policy' | 'address'): LogEntry | null {
    const [host, phase] = [ruleFor(destination), phaseOf(session)];
    const turn = session?.turn?.id ?? (this.#turn || crypto.randomUUID());
    if (turn !== this.#turn) this.#told.clear();
    this.#turn = turn;
    const id = `blocked:${createHash('sha256').update([turn, phase, host, why].join()).digest('hex').slice(0, 16)}`;
    if (this.#told.has(id) || this.#told.size >= mostInTurn) return null;
    this.#told.add(id);
    if (why === 'policy')
      return { id, level: 'warn', message: `Blocked a connection to ${host}.`, blocked: { host, phase } };
    return {
      id,
      level: 'warn',
      message: `Blocked a connection to ${host}, which is not a public address. An admin can list it in BERTH_PRIVATE_HOSTS.`,
    };
  }
}
