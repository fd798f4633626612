import type { FastifyReply, FastifyRequest } from 'fastify';
import { limits, type Task } from '../../contract/index.ts';
import type { taskRoutes } from '../../contract/routes/tasks.ts';
import { cutPieces, writeChunks } from '../../store/blobs/chunks.ts';
import { addUpload } from '../../store/blobs/uploads.ts';
import { waitForLayer } from '../../store/checkpoints/layers.ts';
import type { Transaction } from '../../store/db/database.ts';
import { noSuchTask } from '../../store/db/errors.ts';
import { createTask } from '../../store/tasks/create-task.ts';
import { deleteTask } from '../../store/tasks/delete-task.ts';
import { forkTask } from '../../store/tasks/fork-task.ts';
import { listTasks, readTask, readTaskRow } from '../../store/tasks/read-tasks.ts';
import { rewindTask } from '../../store/tasks/rewind-task.ts';
import { cleanLine } from '../../store/tasks/title.ts';
import { updateTask } from '../../store/tasks/update-task.ts';
import { readLength } from '../http/bodies.ts';
import { readIdempotencyKey, readOptionalPrompt, readPageQuery } from '../http/inputs.ts';
import { badRequest } from '../http/problems.ts';
import type { Handlers } from '../http/serve-routes.ts';
import { changeTask, findEarlierWrite, writeIdempotently, writeTask } from '../http/writes.ts';
import { readNewTask, readPlace, type TaskDeps } from './read-new-task.ts';
import { readTaskFilter } from './read-task-filter.ts';

/** Only the first bytes are checked here. A pack is never opened outside its task's sandbox. */
async function* onlyPack(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let isPack = false;
  for await (const piece of pieces) {
    isPack ||= piece.toString('latin1', 0, 4) === 'PACK';
    if (!isPack) break;
    yield piece;
  }
  if (!isPack) throw badRequest('The body is not a git pack. Make one with git pack-objects --stdout.');
}

function locate(reply: FastifyReply, task: Task): Task {
  reply.header('location', `/api/v1/tasks/${task.id}`);
  return task;
}

export function taskHandlers(deps: TaskDeps): Handlers<typeof taskRoutes> {
  const { sql, bus } = deps;

  async function addTask(
    request: FastifyRequest,
    reply: FastifyReply,
    add: (tx: Transaction) => Promise<string>,
  ): Promise<Task> {
    const { task } = await writeTask(deps, request, async (tx) => ({ taskId: await add(tx) }));
    return locate(reply, task);
  }

  return {
    'POST /tasks': async (request, reply) => {
      const input = await readNewTask(deps, request.body, request.caller);
      return await addTask(request, reply, (tx) => createTask(tx, input, request.caller.id));
    },

    'POST /preparations': async ({ body, caller }) => {
      const { environment, repo, ref = null } = await readPlace(deps, body, caller);
      const draft = {
        userId: caller.id,
        ref,
        environmentId: environment?.id ?? null,
        autoSetup: body.autoSetup ?? true,
      };
      if (repo) await deps.workers.askAny('prepare', { ...draft, repo });
    },

    'GET /tasks': ({ query, caller }) =>
      listTasks(sql, caller.id, { ...readPageQuery(query), ...readTaskFilter(query) }),

    'GET /tasks/:id': ({ taskId }) => readTask(sql, taskId),

    'PATCH /tasks/:id': (request) => {
      const { title } = request.body;
      if (Object.keys(request.body).length === 0)
        throw badRequest('Nothing to change. Give title, archived, unread, sharing or budget.');
      if (title !== undefined && !cleanLine(title)) throw badRequest('title is empty. Give the task a name.');
      return changeTask(deps, request, (tx, taskId) => updateTask(tx, taskId, request.body));
    },

    'DELETE /tasks/:id': async ({ taskId, log }) => {
      let isGone = false;
      const onGone = (): void => {
        isGone = true;
        bus.publish({ kind: 'commands', taskId });
      };
      await deleteTask(sql, taskId, { onGone }).catch((error: unknown) => {
        if (!isGone) throw error;
        log.warn({ err: error }, "A deleted task's history is left for the collector to erase");
      });
      if (!isGone) throw noSuchTask(taskId);
    },

    'POST /uploads': async (request) => {
      const bytes = readLength(request, limits.packBytes);
      const pieces = onlyPack(cutPieces(request.raw.iterator({ destroyOnReturn: false })));
      const hashes = await writeChunks(sql, pieces).finally(() => request.raw.resume());
      const key = readIdempotencyKey(request, hashes);
      return await writeIdempotently(sql, key, (tx) => addUpload(tx, request.caller.id, bytes, hashes));
    },

    'POST /tasks/:id/forks': async (request, reply) => {
      const { turnId, prompt } = request.body;
      const fork = { turnId, prompt: readOptionalPrompt(prompt, 'prompt') };
      // A repeat gets the first answer, and so needs nothing copied.
      const earlier = await findEarlierWrite(sql, request);
      if (earlier) return locate(reply, earlier);
      return await forkTask(sql, request.taskId, fork, request.caller.id, (add) => addTask(request, reply, add));
    },

    'POST /tasks/:id/rewind': async (request) => {
      // A rewind discards the sandbox. Its disk is saved first, so that the last turn can still be forked afterwards.
      await waitForLayer(sql, (await readTaskRow(sql, request.taskId)).disk_due);
      return await changeTask(deps, request, (tx, taskId) => rewindTask(tx, taskId, request.body.turnId));
    },
  };
}
