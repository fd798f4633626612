import { checkHostRule, limits } from '../../contract/index.ts';
import type { commandRoutes } from '../../contract/routes/tasks.ts';
import { wakeAhead } from '../../store/leases/leases.ts';
import { allowHost } from '../../store/tasks/allow-host.ts';
import { answerRequest } from '../../store/tasks/answer-request.ts';
import { interruptTask } from '../../store/tasks/interrupt-task.ts';
import { listQueuedMessages, withdrawMessage } from '../../store/tasks/queued-messages.ts';
import { retryTask } from '../../store/tasks/retry-task.ts';
import { lockTask } from '../../store/tasks/task-row.ts';
import { skipAutoSetup } from '../../store/tasks/update-task.ts';
import { lockChangeable } from '../environments/rights.ts';
import { readOptionalPrompt, readPrompt, readTurnOptions } from '../http/inputs.ts';
import { accepted, badRequest } from '../http/problems.ts';
import type { Handlers } from '../http/serve-routes.ts';
import { changeTask, writeMessage } from '../http/writes.ts';
import { readImages, readOutputSchema } from './read-message.ts';
import type { TaskDeps } from './read-new-task.ts';
import { readRetry } from './read-retry.ts';

/** What a person tells a task to do. Each command is committed as a row before it is acknowledged. */
export function commandHandlers(deps: TaskDeps): Handlers<typeof commandRoutes> {
  return {
    'POST /tasks/:id/messages': async (request) => {
      const { body } = request;
      if (body.outputSchema && body.mode === 'steer')
        throw badRequest('outputSchema is for a turn of its own. Leave mode out.');
      if (body.outputSchema && body.plan) throw badRequest('A plan has a form of its own. Leave outputSchema out.');
      return await writeMessage(deps, request, {
        outputSchema: await readOutputSchema(body.outputSchema),
        ...readTurnOptions(body),
        text: readPrompt(body.text, 'text'),
        mode: body.mode,
        plan: body.plan,
        images: readImages(body.attachments),
      });
    },

    'POST /tasks/:id/preparations': async ({ taskId }) => {
      if (await wakeAhead(deps.sql, taskId)) deps.bus.publish({ kind: 'commands', taskId });
    },

    'GET /tasks/:id/messages': async ({ taskId }) => ({ items: await listQueuedMessages(deps.sql, taskId) }),

    'DELETE /tasks/:id/messages/:messageId': (request) =>
      changeTask(deps, request, (tx, taskId) => withdrawMessage(tx, taskId, request.params.messageId)),

    'POST /tasks/:id/interrupt': (request) =>
      changeTask(deps, request, (tx, taskId) => interruptTask(tx, taskId, request.body)),

    'POST /tasks/:id/compact': (request) =>
      writeMessage(deps, request, { text: 'Shorten the conversation.', compact: true }),

    'POST /tasks/:id/skip-setup': (request) => changeTask(deps, request, skipAutoSetup),

    'POST /tasks/:id/retry': async (request) => {
      const authorId = request.caller.id;
      const retry = await readRetry(deps, request);
      return await changeTask(deps, request, (tx, taskId) => retryTask(tx, taskId, { ...retry, authorId }));
    },

    'POST /tasks/:id/requests/:requestId': (request) => {
      const { note, ...verdict } = request.body;
      if (Object.keys(verdict).length === 0) throw badRequest('decision is missing from the body.');
      if (JSON.stringify(verdict).length > limits.answerCharacters)
        throw badRequest(`The answer is over the limit of ${limits.answerCharacters} characters.`);
      const answer = { ...verdict, note: readOptionalPrompt(note, 'note') };
      return changeTask(deps, request, (tx, taskId) =>
        answerRequest(tx, taskId, request.params.requestId, answer, request.caller.id),
      );
    },

    'POST /tasks/:id/hosts': (request) => {
      const allowance = { ...request.body, host: accepted(checkHostRule(request.body.host), 'host') };
      return changeTask(deps, request, async (tx, taskId) => {
        const { environment_id: environmentId } = await lockTask(tx, taskId);
        if (allowance.environment && environmentId) await lockChangeable(tx, request.caller, environmentId);
        await allowHost(tx, taskId, allowance);
      });
    },
  };
}
