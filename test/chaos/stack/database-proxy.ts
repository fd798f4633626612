import { connect } from 'node:net';
import { endTogether, startTcpServer } from './tcp-server.ts';

/** A commit ends a transaction, or is implied by a statement outside one. */
type CommitKind = 'transaction' | 'statement';

export interface DatabaseProxy {
  url: string;
  /** Lets the next such write of events commit, and cuts its connection in place of the reply. */
  loseReply(kind: CommitKind): Promise<void>;
  /** How many it has passed on. */
  statements(): number;
  /** How many of them Postgres failed because its disk was full. */
  refusedWrites(): number;
  stop(): void;
}

/** ReadyForQuery, with no transaction open. */
const idle = 'Z\0\0\0\x05I';

/** The field of an error that has the code `disk_full`. */
const diskFull = '\0C53100\0';

/** Reads a client's half of the Postgres protocol, and reports each statement that it runs. */
function statementReader(onRun: (statement: string) => void): (chunk: Buffer) => void {
  const prepared = new Map<string, string>();
  let held = Buffer.alloc(0);
  // The start-up message alone has no type byte.
  let typeBytes = 0;
  return (chunk) => {
    held = Buffer.concat([held, chunk]);
    while (held.length >= typeBytes + 4 && held.length >= typeBytes + held.readUInt32BE(typeBytes)) {
      const end = typeBytes + held.readUInt32BE(typeBytes);
      const type = held.toString('latin1', 0, typeBytes);
      const [first = '', second = ''] = held.toString('latin1', typeBytes + 4, end).split('\0', 2);
      if (type === 'P') prepared.set(first, second);
      if (type === 'B') onRun(prepared.get(second) ?? '');
      held = held.subarray(end);
      typeBytes = 1;
    }
  };
}

export async function startDatabaseProxy(databaseUrl: string): Promise<DatabaseProxy> {
  const url = new URL(databaseUrl);
  const address = { host: url.hostname, port: Number(url.port), noDelay: true };
  const armed = new Map<CommitKind, () => void>();
  let statements = 0;
  let refusedWrites = 0;
  const { port, stop } = await startTcpServer((client) => {
    const database = connect(address).on('error', () => {});
    endTogether(client, database);
    let wroteEvents = false;
    const read = statementReader((statement) => {
      statements++;
      wroteEvents ||= statement.includes('insert into event_batches (log_id, first_seq, last_seq, frames)');
    });
    client.on('data', read).pipe(database);
    database.on('data', (chunk: Buffer) => {
      if (chunk.includes(diskFull)) refusedWrites++;
      const reply = wroteEvents ? chunk.toString('latin1') : '';
      if (reply.endsWith(idle)) {
        wroteEvents = false;
        const kind = reply.includes('COMMIT\0') ? 'transaction' : /SELECT [1-9]\d*\0/.test(reply) ? 'statement' : null;
        const onLost = kind && armed.get(kind);
        if (kind && onLost) {
          armed.delete(kind);
          client.destroy();
          return onLost();
        }
      }
      client.write(chunk);
    });
  });
  url.port = String(port);
  return {
    url: url.href,
    stop,
    statements: () => statements,
    refusedWrites: () => refusedWrites,
    loseReply: (kind) => new Promise((resolve) => armed.set(kind, resolve)),
  };
}
