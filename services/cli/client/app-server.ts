import { LineSplitter } from '../../../worker/relay/line-splitter.ts';
import { limits } from '../../contract/index.ts';
import { Connection } from '../../remote/connection.ts';
import { rpcCodes } from '../../remote/rpc.ts';
import { connect } from './connect.ts';
import type { SourceFlags } from './local-source.ts';
import type { Action } from './perform.ts';
import { localDeps } from './remote-deps.ts';
import { printJson, write } from './text.ts';
import type { TurnFlags } from './turns.ts';

export const appServer: Action<SourceFlags & TurnFlags> = async (_args, flags) => {
  const connection = new Connection(localDeps((await connect()).berth, flags), (line) => write(`${line}\n`));
  const splitter = new LineSplitter(limits.bodyBytes);
  const tooLong = {
    code: rpcCodes.invalid,
    message: `A message is over the limit of ${limits.bodyBytes / 2 ** 20} MiB.`,
  };
  for await (const chunk of process.stdin) {
    for (const line of splitter.push(chunk)) {
      if (!Buffer.isBuffer(line)) await printJson({ id: null, error: tooLong });
      else if (String(line).trim()) await connection.receive(String(line));
    }
  }
  await connection.close();
};
