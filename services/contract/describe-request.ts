import { readQuestions, requestKind } from './requests.ts';
import type { PendingRequest } from './task.ts';
import { asText } from './untrusted.ts';
import { unwrapShell } from './unwrap-shell.ts';

/** What a request asks, in words. It comes from a sandbox, and can be long. */
export function describeRequest(request: Omit<PendingRequest, 'id'>): string {
  const { command, permissions, serverName, message, reason } = request.params;
  const why = asText(reason) && ` (${asText(reason)})`;
  switch (requestKind(request)) {
    case 'command':
      return `Run ${unwrapShell(asText(command))}${why}`;
    case 'fileChange':
      return `Change files${why}`;
    case 'permissions':
      return `Have the permissions ${JSON.stringify(permissions)}${why}`;
    case 'questions':
      return readQuestions(request.params)
        .map(({ question }) => question)
        .join(' ');
    default:
      return `${asText(serverName)}: ${asText(message)}`;
  }
}
