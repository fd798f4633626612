export type Params = Record<string, unknown>;
export type Send = (message: object) => void;

export const rpcCodes = { parse: -32700, invalid: -32600, unknown: -32601, internal: -32603 } as const;

/** The message is shown to the person at the client. */
export class RpcError extends Error {
  readonly code: number;

  constructor(message: string, code: number = rpcCodes.invalid) {
    super(message);
    this.code = code;
  }
}
