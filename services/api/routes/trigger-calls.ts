import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyRequest } from 'fastify';
import {
  fillTemplate,
  isTooDeep,
  limits,
  type TriggerResult,
  type TriggerSettings,
  valueAt,
} from '../../contract/index.ts';
import { addAuditEntry } from '../../store/accounts/audit.ts';
import { hashOf } from '../../store/accounts/tokens.ts';
import { findKeyedTask, findTrigger, rememberKeyedTask } from '../../store/automation/triggers.ts';
import { createTask } from '../../store/create-task.ts';
import { writeOnce } from '../../store/idempotency.ts';
import { unseal } from '../../store/seal.ts';
import { sendMessage } from '../../store/send-message.ts';
import type { RateLimits } from '../access/rate-limits.ts';
import { type AutomationDeps, readAsOwner } from '../automation/read-template.ts';
import { verifyCall } from '../automation/verify-call.ts';
import { IdParams, readUuid } from '../inputs.ts';
import { badRequest, HttpProblem } from '../problems.ts';
import { watchDatabase } from '../watch-database.ts';

const mostDepth = 100;

function readPayload({ headers }: FastifyRequest, body: Buffer): unknown {
  const text = new TextDecoder().decode(body);
  // GitHub's default is a form with one field.
  const isForm = headers['content-type']?.includes('urlencoded') && text.startsWith('payload=');
  let payload: unknown;
  try {
    payload = JSON.parse((isForm ? new URLSearchParams(text).get('payload') : text.trim()) || '{}');
  } catch (error) {
    throw badRequest(`The body is not valid JSON: ${(error as Error).message}.`);
  }
  if (isTooDeep(payload, mostDepth)) throw badRequest(`The body is nested over ${mostDepth} deep, which is the limit.`);
  return payload;
}

function fill(template: string, payload: unknown, field: string): string {
  const filled = fillTemplate(template, payload, limits.promptCharacters);
  if ('value' in filled) return filled.value;
  throw new HttpProblem(422, 'invalid_payload', `The trigger's ${field} ${filled.problem}.`);
}

function isWanted({ when, paused }: TriggerSettings, payload: unknown): boolean {
  const holds = ([path, wanted]: [string, string | string[]]): boolean => {
    const value = valueAt(payload, path);
    return typeof value !== 'object' && value !== undefined && [wanted].flat().includes(String(value));
  };
  return !paused && Object.entries(when).every(holds);
}

/** Where other systems start tasks. A trigger's secret stands in for signing in. */
export const triggerCallRoutes: FastifyPluginAsyncTypebox<AutomationDeps & { rates: RateLimits }> = async (
  app,
  deps,
) => {
  const { sql, bus, secretKey, rates } = deps;
  // A signature is of the very bytes.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  const options = { schema: { params: IdParams }, bodyLimit: limits.triggerBodyBytes };
  app.post('/hooks/:id', options, async (request, reply): Promise<TriggerResult> => {
    watchDatabase(sql, request, reply);
    const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
    const trigger = await findTrigger(sql, readUuid(request.params.id));
    if (!trigger) throw new HttpProblem(404, 'trigger_not_found', 'There is no trigger at this address.');
    const secret = unseal(secretKey, trigger.sealed);
    if (secret === null)
      throw new HttpProblem(409, 'secret_unreadable', "The trigger's secret is under another BERTH_SECRET_KEY.");
    const callId = verifyCall(trigger.auth, secret, request.headers, body);
    const payload = readPayload(request, body);
    if (!isWanted(trigger, payload)) return { outcome: 'ignored', taskId: null };
    const { id, userId, task: template } = trigger;
    await rates.newTask(request, reply, userId);
    const prompt = fill(template.prompt, payload, 'prompt');
    const ref = template.ref && fill(template.ref, payload, 'ref');
    const key = trigger.key && fill(trigger.key, payload, 'key');
    const task = await readAsOwner(deps, { ...template, prompt, ref }, userId);

    const once = { key: `trigger\n${id}\n${hashOf(callId ?? body.toString('latin1'))}`, fingerprint: '' };
    let outcome: TriggerResult['outcome'] = 'duplicate';
    const { response: taskId } = await writeOnce(sql, once, async (tx) => {
      const known = key ? await findKeyedTask(tx, { id, userId }, key) : undefined;
      const { review, outputSchema } = task;
      if (known) await sendMessage(tx, known, { text: prompt, review, outputSchema });
      const target = known ?? (await createTask(tx, task, userId));
      if (key && !known) await rememberKeyedTask(tx, id, key, target);
      outcome = known ? 'continued' : 'started';
      const detail = { trigger: id, outcome };
      await addAuditEntry(tx, { userId, action: 'trigger.fire', target, address: request.ip, detail });
      // With no task on it, the key outlasts a deletion, and a repeated call does not bring the task back.
      return { taskId: null, response: target };
    });
    bus.publish({ kind: 'commands', taskId });
    return { outcome, taskId };
  });
};
