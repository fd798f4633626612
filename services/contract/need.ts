import { isApproval, requestKind } from './requests.ts';
import type { Task } from './task.ts';

/** Why a task wants its owner's attention, if it does. */
export function describeNeed({ status, pendingRequests: [request], unread, changes, error }: Task): string | null {
  if (status === 'waiting') {
    const kind = request && requestKind(request);
    return kind && !isApproval(kind) ? 'Has a question' : 'Needs your approval';
  }
  if (!unread) return null;
  if (status === 'failed') return 'Failed';
  // With no error, it was its owner who stopped it.
  if (status === 'interrupted') return error ? 'Was interrupted' : null;
  return changes?.files ? 'Ready to review' : 'Finished';
}
