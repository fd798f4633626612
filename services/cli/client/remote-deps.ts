import type { RemoteDeps } from '../../remote/connection.ts';
import { workspace } from '../../remote/shapes.ts';
import type { Berth } from '../../sdk/index.ts';
import { appServerAgent } from '../package-files.ts';
import { createFromCheckout, type SourceFlags } from './local-source.ts';
import { readImage } from './read-input.ts';
import type { TurnFlags } from './turns.ts';

/** For an App Server on the user's own machine, where a new thread can start from their checkout. */
export function localDeps(berth: Berth, flags: SourceFlags & TurnFlags): RemoteDeps {
  const { model, effort, approval: approvalPolicy } = flags;
  return {
    berth,
    userAgent: appServerAgent(),
    defaults: { ...(model && { model }), ...(effort && { effort }), ...(approvalPolicy && { approvalPolicy }) },
    readImage: async (path) => readImage(path),
    // A client that shows the sandbox's folder names that one back.
    createTask: (task, cwd) =>
      createFromCheckout(berth, task, flags, { cwd: cwd && cwd !== workspace ? cwd : undefined }),
  };
}
