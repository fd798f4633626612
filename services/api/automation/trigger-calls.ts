import type { FastifyRequest } from 'fastify';
import { asRecord, asText, jsonSizeProblem, limits } from '../../contract/index.ts';
import type { triggerRoutes } from '../../contract/routes/automation.ts';
import { hashOf } from '../../store/accounts/tokens.ts';
import { type CalledTrigger, findTrigger } from '../../store/automation/triggers.ts';
import { unseal } from '../../store/db/seal.ts';
import type { Deps } from '../deps.ts';
import { readUuid } from '../http/inputs.ts';
import { badRequest, HttpProblem, problemOf } from '../http/problems.ts';
import type { Handlers } from '../http/serve-routes.ts';
import type { TaskDeps } from '../tasks/read-new-task.ts';
import { recordError, runTrigger, type TriggerCall } from './run-trigger.ts';
import { verifyCall } from './secrets.ts';

export type TriggerDeps = TaskDeps & Deps<'auth' | 'rates' | 'secretKey'>;

export function readPayload({ headers }: FastifyRequest, body: Buffer): unknown {
  const text = new TextDecoder().decode(body);
  // By default, GitHub sends the JSON inside a form that has this one field.
  const isForm = headers['content-type']?.includes('urlencoded') && text.startsWith('payload=');
  const json = (isForm ? new URLSearchParams(text).get('payload') : text.trim()) || '{}';
  const problem = jsonSizeProblem(json);
  if (problem) throw badRequest(`The body ${problem}.`);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw badRequest(`The body is not valid JSON: ${(error as Error).message}.`);
  }
}

type VerifiedCall = Pick<TriggerCall, 'payload' | 'once'>;

function readCall(request: FastifyRequest, trigger: CalledTrigger, secretKey: string): VerifiedCall {
  const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  const secret = unseal(secretKey, trigger.sealed);
  if (secret === null) {
    const detail = "The trigger's secret is under another BERTH_SECRET_KEY. Its owner can replace the secret.";
    throw new HttpProblem(409, 'secret_unreadable', detail);
  }
  const callId = verifyCall(trigger.auth, secret, request.headers, body);
  const once = { key: `trigger\n${trigger.id}\n${hashOf(callId ?? body.toString('latin1'))}`, fingerprint: '' };
  return { payload: readPayload(request, body), once };
}

/** The handler of the route at which other systems call a trigger. The trigger's secret takes the place of a sign-in. */
export function triggerCallHandler(deps: TriggerDeps): Handlers<typeof triggerRoutes>['POST /hooks/:id'] {
  const { sql, secretKey, rates } = deps;
  return {
    // A signature covers the body's exact bytes.
    unparsed: true,
    bodyLimit: limits.triggerBodyBytes,
    // A body that is too large is refused before the handler runs, so that refusal has to be recorded here.
    onError: async (request, _reply, error) => {
      const id = error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' && readUuid(asText(asRecord(request.params).id));
      if (id) await recordError(sql, id, error, { outcome: 'refused' });
    },
    handler: async (request, reply) => {
      const trigger = await findTrigger(sql, readUuid(request.params.id));
      if (!trigger) throw new HttpProblem(404, 'trigger_not_found', 'There is no trigger at this address.');
      let call: VerifiedCall;
      try {
        call = readCall(request, trigger, secretKey);
      } catch (error) {
        await recordError(sql, trigger.id, error, { outcome: problemOf(error).status === 400 ? 'failed' : 'refused' });
        throw error;
      }
      const checkRate = (): Promise<void> => rates.count('newTask', reply, trigger.userId);
      return await runTrigger(deps, trigger, { ...call, address: request.ip, checkRate });
    },
  };
}
