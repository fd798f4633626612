import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { Type } from 'typebox';
import { type Answer, plainDecisions } from '../../contract/index.ts';
import { answerRequest } from '../../store/answer-request.ts';
import { interruptTask } from '../../store/interrupt-task.ts';
import { listQueuedMessages, withdrawMessage } from '../../store/queued-messages.ts';
import { retryTask, sendMessage } from '../../store/send-message.ts';
import { closed, readPrompt, readTaskId, readTurnOptions, TaskParams, turnFields } from '../inputs.ts';
import { changeTask, type StoreDeps, writeTask } from '../write-task.ts';

const NewMessage = Type.Object(
  { text: Type.String(), mode: Type.Optional(Type.Enum(['queue', 'steer'])), ...turnFields },
  closed,
);
const Decision = Type.Unsafe<Answer['decision']>({ anyOf: [{ enum: plainDecisions }, { type: 'object' }] });
const MessageParams = Type.Object({ id: Type.String(), messageId: Type.String() });
const RequestParams = Type.Object({ id: Type.String(), requestId: Type.String() });

/** What a person tells a task. Each is a committed row before it is acknowledged. */
export const commandRoutes: FastifyPluginAsyncTypebox<StoreDeps> = async (app, deps) => {
  app.post('/tasks/:id/messages', { schema: { params: TaskParams, body: NewMessage } }, async (request, reply) => {
    const { body } = request;
    const taskId = readTaskId(request.params);
    const message = { ...readTurnOptions(body), text: readPrompt(body.text, 'text'), mode: body.mode };
    const { messageId } = await writeTask(deps, request, async (tx) => ({
      taskId,
      messageId: await sendMessage(tx, taskId, message),
    }));
    return reply.code(201).send({ id: messageId });
  });

  app.get('/tasks/:id/messages', { schema: { params: TaskParams } }, async (request) => ({
    items: await listQueuedMessages(deps.sql, readTaskId(request.params)),
  }));

  app.delete('/tasks/:id/messages/:messageId', { schema: { params: MessageParams } }, (request) =>
    changeTask(deps, request, (tx, taskId) => withdrawMessage(tx, taskId, request.params.messageId)),
  );

  app.post('/tasks/:id/interrupt', { schema: { params: TaskParams } }, (request) =>
    changeTask(deps, request, interruptTask),
  );

  app.post('/tasks/:id/retry', { schema: { params: TaskParams } }, (request) => changeTask(deps, request, retryTask));

  const answerSchema = { params: RequestParams, body: Type.Object({ decision: Decision }, closed) };
  app.post('/tasks/:id/requests/:requestId', { schema: answerSchema }, (request) =>
    changeTask(deps, request, (tx, taskId) => answerRequest(tx, taskId, request.params.requestId, request.body)),
  );
};
