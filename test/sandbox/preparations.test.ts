import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  addMember,
  commit,
  eventually,
  has,
  itemsOf,
  lastConversation,
  lastOutput,
  makeRepo,
  query,
  runTask,
  runTurn,
  script,
  sharedBerth,
  startBerth,
  untilAsleep,
  untilSpares,
} from '../support/index.ts';

const rowOf = async ({ databaseUrl }, id) => (await query(databaseUrl, `select * from tasks where id = '${id}'`))[0];

describe.skipIf(!has('bubblewrap', 'postgres'))('while a new task is typed', () => {
  const berth = sharedBerth({ env: { BERTH_WARM: '2' } });
  const holds = (id, path, text) => {
    const file = join(berth.dataDir, 'sandboxes', id, 'workspace', path);
    return existsSync(file) && readFileSync(file, 'utf8') === text;
  };
  const untilHolds = (path, text, where = 'ready') =>
    eventually(async () => {
      const spares = await query(berth.databaseUrl, `select id from spares where ${where}`);
      return spares.find(({ id }) => holds(id, path, text))?.id ?? false;
    });

  test('a spare gets its repository and follows it, and the task still has the last push', async () => {
    await untilSpares(berth);
    const repo = await makeRepo({ count: '1' });
    await berth.client.prepareTask({ repo });
    const spare = await untilHolds('count', '1');
    await commit(repo, { count: '2' });
    await berth.client.prepareTask({ repo });
    expect(await untilHolds('count', '2')).toBe(spare);

    await commit(repo, { count: '3' });
    const { id } = await runTask(berth, [{ run: 'cat count; git status --short' }], { repo });
    expect([(await rowOf(berth, id)).sandbox_id, await lastOutput(berth, id)]).toEqual([spare, '3']);
  });

  test('a task that is sent early gets the spare that is being filled for it', async () => {
    await untilSpares(berth);
    const repo = await makeRepo({ early: 'yes' });
    await berth.client.prepareTask({ repo });
    const spare = await untilHolds('early', 'yes', 'true');
    expect((await rowOf(berth, (await runTask(berth, [], { repo })).id)).sandbox_id).toBe(spare);
  });

  test("a spare gets an environment's cached setup, although no spare has had it lately", async () => {
    const repo = await makeRepo({ '.gitignore': 'made\n' });
    const { id: environment } = await berth.client.createEnvironment({ name: 'Typed', repo, setup: 'printf it >made' });
    await runTask(berth, [], { environment });
    for (const name of ['a', 'b']) await runTask(berth, [], { repo: await makeRepo({ [name]: name }) });
    await untilHolds('b', 'b');
    await berth.client.prepareTask({ environment: 'Typed' });
    const spare = await untilHolds('made', 'it');
    const { id } = await runTask(berth, [], { environment });
    expect((await rowOf(berth, id)).sandbox_id).toBe(spare);
    expect((await itemsOf(berth, id, 'log')).map(({ step }) => step)).not.toContain('setup');
  });

  test('a member may prepare only what they may start, and only so often', async () => {
    const { client } = await addMember(berth);
    const repo = await makeRepo();
    const { code } = await client.createTask({ prompt: 'hi', repo }).catch((error) => error);
    expect(code).toEqual(expect.any(String));
    await expect(client.prepareTask({ repo })).rejects.toMatchObject({ code });
    const post = () => fetch(`${berth.url}/api/v1/preparations`, { method: 'POST', ...request });
    const { token } = await addMember(berth);
    const request = { headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' }, body: '{}' };
    const statuses = [];
    while (statuses.length < 31) statuses.push((await post()).status);
    expect(statuses).toEqual([...Array(30).fill(204), 429]);
  });
});

describe.skipIf(!has('bubblewrap', 'postgres'))('while a message to a sleeping task is typed', () => {
  const berth = sharedBerth({ env: { BERTH_WORKER_SLOTS: '1', BERTH_IDLE_SECONDS: '3600' } });
  const sessionOf = async (id) =>
    JSON.parse((await query(berth.databaseUrl, `select run_state from run_states where id = '${id}'`))[0].run_state)
      .session;
  async function sleepingTask(steps) {
    const task = await runTask(berth, steps);
    await berth.client.deleteTask((await runTask(berth, [])).id);
    await untilAsleep(berth, task.id);
    return task;
  }
  const typeUntilResumed = (id, threadId) =>
    eventually(async () => {
      const session = await sessionOf(id);
      if (!session) await berth.client.prepareMessage(id);
      return session?.threadId === threadId;
    });

  test('its conversation is resumed ahead, and the model is asked nothing until the message comes', async () => {
    const { id, threadId } = await sleepingTask([]);
    const asked = berth.model.requests.length;
    await typeUntilResumed(id, threadId);
    expect([(await berth.client.readTask(id)).status, berth.model.requests.length]).toEqual(['completed', asked]);
    expect(await runTurn(berth, id, [])).toMatchObject({ status: 'completed', threadId });
    expect(lastConversation(berth.model)).toHaveLength(2);
  });

  test('a task that was woken and got no message sleeps again with its conversation', async () => {
    const { id, threadId } = await sleepingTask([]);
    await typeUntilResumed(id, threadId);
    await runTask(berth, []);
    await untilAsleep(berth, id);
    expect(await runTurn(berth, id, [])).toMatchObject({ status: 'completed', threadId });
    expect(lastConversation(berth.model)).toHaveLength(2);
  });

  test('a task that is woken for a visitor resumes nothing, so Codex still reads what they change', async () => {
    const { id } = await sleepingTask([{ run: 'echo kept >file' }]);
    expect(await (await berth.client.readFile(id, 'file')).text()).toBe('kept\n');
    await eventually(async () => (await sessionOf(id)).initialized);
    expect((await sessionOf(id)).threadAsked).toBe(false);
  });
});

describe.skipIf(!has('bubblewrap', 'postgres'))('with one slot', () => {
  test('typing wakes a sleeping task only if the slot is free', async () => {
    const berth = await startBerth({ env: { BERTH_WORKER_SLOTS: '1', BERTH_IDLE_SECONDS: '3600' } });
    const { id } = await runTask(berth, [{ run: 'echo kept >file' }]);
    const other = await runTask(berth, []);
    await untilAsleep(berth, id);
    await berth.client.prepareMessage(id);
    expect(await rowOf(berth, id)).toMatchObject({ wake_asked: false, sandbox_id: null });

    await berth.client.deleteTask(other.id);
    const woken = await eventually(async () => {
      await berth.client.prepareMessage(id);
      return (await rowOf(berth, id)).sandbox_id ?? false;
    });
    expect((await berth.client.readTask(id)).status).toBe('completed');
    await runTurn(berth, id, [{ run: 'cat file' }]);
    expect([(await rowOf(berth, id)).sandbox_id, await lastOutput(berth, id)]).toEqual([woken, 'kept\n']);
  });

  test('a new task is claimed before the idle one sleeps, and a third still queues', async () => {
    const berth = await startBerth({ env: { BERTH_WORKER_SLOTS: '1', BERTH_IDLE_SECONDS: '3600' } });
    const idle = await runTask(berth, []);
    // Until this trigger is dropped, the idle task's sleep fails as if the database were away.
    await query(
      berth.databaseUrl,
      `create function keep() returns trigger language plpgsql as 'begin raise exception using errcode = ''57P03''; end';
      create trigger keep before update of sandbox_id on tasks for each row
      when (new.id = '${idle.id}' and new.sandbox_id is null) execute function keep()`,
    );
    await berth.client.createTask({ prompt: script([{ hold: 'second' }]) });
    await berth.model.reached('second');
    const third = await berth.client.createTask({ prompt: 'Say that you are done' });
    await query(berth.databaseUrl, 'drop trigger keep on tasks');
    await untilAsleep(berth, idle.id);
    expect(await berth.client.readTask(third.id)).toMatchObject({ status: 'queued', queuePosition: 1 });
    berth.model.release('second');
    expect((await berth.untilRest(third.id)).status).toBe('completed');
  });
});
