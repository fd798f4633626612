import { z } from 'zod';
import {
  describeRequest,
  readFormFields,
  readQuestions,
  requestKind,
  type Task,
  taskStatuses,
} from '../contract/index.ts';
import { type Berth, lastSaid } from '../sdk/index.ts';

/** A task, in as few words as a model needs. */
export const Report = z.object({
  taskId: z.string(),
  title: z.string(),
  status: z.enum(taskStatuses),
  error: z.string().nullable(),
  answer: z.string().optional().describe("The agent's last message"),
  changes: z.object({ files: z.number(), additions: z.number(), deletions: z.number() }),
  requests: z.array(z.object({ requestId: z.string(), summary: z.string(), fields: z.array(z.unknown()).optional() })),
});
type Report = z.infer<typeof Report>;

const pulseMs = 10_000;

export function reportOf({ id, title, status, error, changes, pendingRequests }: Task): Report {
  const { files = 0, additions = 0, deletions = 0 } = changes ?? {};
  const requests = pendingRequests.map((request) => {
    const fields = (requestKind(request) === 'questions' ? readQuestions : readFormFields)(request.params);
    return { requestId: request.id, summary: describeRequest(request), ...(fields.length > 0 && { fields }) };
  });
  return { taskId: id, title, status, error, changes: { files, additions, deletions }, requests };
}

export async function readReport(berth: Berth, id: string): Promise<Report> {
  const { task, items } = await berth.readTimeline(id);
  return { ...reportOf(task), answer: lastSaid(task, items).text };
}

export async function waitForReport(
  berth: Berth,
  id: string,
  { timeoutMs, signal, onProgress }: { timeoutMs: number; signal: AbortSignal; onProgress: (text: string) => void },
): Promise<Report> {
  const enough = new AbortController();
  let doing = 'Waiting';
  const timer = setTimeout(() => enough.abort(), timeoutMs);
  // Progress is what keeps a client from giving up during a long command.
  const pulse = setInterval(() => onProgress(doing), pulseMs);
  try {
    await berth.wait(id, {
      signal: AbortSignal.any([signal, enough.signal]),
      onRequest: () => void enough.abort(),
      onEvent: (_event, { activity, status }) => {
        if ((activity ?? status) === doing) return;
        doing = activity ?? status;
        onProgress(doing);
      },
    });
  } catch (error) {
    if (!enough.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    clearInterval(pulse);
  }
  return await readReport(berth, id);
}
