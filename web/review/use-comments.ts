import { type Stored, useStored } from '../ui/use-stored.ts';
import type { Comment } from './comments.ts';

const none: Comment[] = [];

/** The comments not sent yet. They are stored as they are typed. */
export function useComments(taskId: string): Stored<Comment[]> {
  return useStored(`comments:${taskId}`, none);
}
