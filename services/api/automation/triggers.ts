import type { FastifyRequest } from 'fastify';
import { type Trigger, type TriggerSettings, templateProblem } from '../../contract/index.ts';
import type { triggerRoutes } from '../../contract/routes/automation.ts';
import type { Caller } from '../../store/accounts/tokens.ts';
import { deleteOwned } from '../../store/automation/owned.ts';
import { listRuns, readRunPayload } from '../../store/automation/runs.ts';
import {
  addTrigger,
  listTriggers,
  readOwnTrigger,
  type StoredTrigger,
  updateTrigger,
} from '../../store/automation/triggers.ts';
import { holdEnvironmentOf } from '../../store/environments/environment-users.ts';
import { readFields, readIdempotencyKey, readName, readOwned, readUuid } from '../http/inputs.ts';
import { badRequest } from '../http/problems.ts';
import type { Handlers } from '../http/serve-routes.ts';
import { readNewTask } from '../tasks/read-new-task.ts';
import { runTrigger } from './run-trigger.ts';
import { renewSecret, writeSigningSecret } from './secrets.ts';
import { type TriggerDeps, triggerCallHandler } from './trigger-calls.ts';

export function triggerHandlers(deps: TriggerDeps): Handlers<typeof triggerRoutes> {
  const { sql, auth, rates } = deps;

  function withUrl(request: FastifyRequest, trigger: StoredTrigger): Trigger {
    return { ...trigger, url: `${auth.originOf(request)}/hooks/${trigger.id}` };
  }

  async function readChange(body: Partial<TriggerSettings>, caller: Caller): Promise<Partial<TriggerSettings>> {
    const { task, key } = body;
    for (const [field, template] of Object.entries({ 'task.prompt': task?.prompt, 'task.ref': task?.ref, key })) {
      const problem = templateProblem(template ?? '');
      if (problem) throw badRequest(`${field} ${problem}.`);
    }
    if (task) await readNewTask(deps, { ...task, ref: task.ref?.includes('{{') ? 'HEAD' : task.ref }, caller);
    return readFields(body, { name: readName, key: (given) => given?.trim() || null });
  }

  return {
    'GET /triggers': async (request) => ({
      items: (await listTriggers(sql, request.caller.id)).map((trigger) => withUrl(request, trigger)),
    }),

    'POST /triggers': async (request) => {
      const { body, caller } = request;
      const given = await readChange(body, caller);
      const settings: TriggerSettings = { key: null, when: {}, auth: 'signature', paused: false, ...body, ...given };
      return await writeSigningSecret(deps, request, async (tx, sealed) => {
        await holdEnvironmentOf(tx, settings.task, caller.id);
        return withUrl(request, await addTrigger(tx, caller.id, settings, sealed));
      });
    },

    'PATCH /triggers/:id': async (request) => {
      const change = await readChange(request.body, request.caller);
      return await sql.begin(async (tx) => {
        await holdEnvironmentOf(tx, change.task, request.caller.id);
        return withUrl(request, await updateTrigger(tx, readOwned(request), change));
      });
    },

    'DELETE /triggers/:id': (request) => deleteOwned(sql, 'trigger', readOwned(request)),

    'GET /triggers/:id/runs': async (request) => {
      const { id } = await readOwnTrigger(sql, readOwned(request));
      return { items: await listRuns(sql, { kind: 'trigger', id }) };
    },

    'POST /triggers/:id/runs/:runId/retry': async (request, reply) => {
      const trigger = await readOwnTrigger(sql, readOwned(request));
      const payload = await readRunPayload(sql, trigger.id, readUuid(request.params.runId));
      const checkRate = (): Promise<void> => rates.count('newTask', reply, trigger.userId);
      const call = { payload, once: readIdempotencyKey(request), address: request.ip, checkRate };
      return await runTrigger(deps, { ...trigger, paused: false }, call);
    },

    'POST /triggers/:id/secret': renewSecret(deps, 'trigger'),

    'POST /hooks/:id': triggerCallHandler(deps),
  };
}
