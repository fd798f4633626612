import { describe, expect, onTestFinished, test } from 'vitest';
import {
  classicModel,
  codeModeModel,
  eventually,
  git,
  has,
  makeRepo,
  query,
  runTask,
  script,
  sharedBerth,
  startBerth,
  startPushService,
} from '../support/index.ts';

function collect(follow) {
  const stop = new AbortController();
  const seen = [];
  onTestFinished(() => stop.abort());
  void (async () => {
    for await (const each of follow({ signal: stop.signal })) seen.push(each);
  })();
  return seen;
}

test.skipIf(!has('postgres', 'redis'))(
  "the list's stream tells of every change that another process makes, with no Redis",
  async () => {
    const berth = await startBerth({ form: 'split', worker: false });
    const other = await berth.startApi({ REDIS_URL: undefined });
    const seen = collect((options) => other.client.followList(options));
    const shows = (id, fields) =>
      eventually(() =>
        expect(seen.findLast(({ params }) => params.task?.id === id)?.params.task).toMatchObject(fields),
      );
    await eventually(() => expect(seen).toEqual([{ method: 'list/reset', params: {} }]));

    const ahead = await berth.client.createTask({ prompt: 'Ahead' });
    const { id } = await berth.client.createTask({ prompt: script([{ run: 'sleep 600' }]) });
    await shows(id, { queuePosition: 2 });
    await berth.client.interrupt(ahead.id);
    await shows(id, { queuePosition: 1 });
    await berth.startWorker();
    await shows(id, { status: 'running', activity: '$ sleep 600', unread: false });
    await berth.client.interrupt(id);
    await shows(id, { status: 'interrupted', activity: null, unread: true });
    await berth.client.updateTask(id, { title: 'Renamed', unread: false });
    await shows(id, { title: 'Renamed', unread: false });
    expect(new Set(seen.map((event) => JSON.stringify(event))).size).toBe(seen.length);
    await berth.client.deleteTask(id);
    await eventually(() => seen.at(-1).method === 'list/reset');
  },
);

describe.each(['postgres', 'embedded'] as const)('on the %s database', (database) => {
  test.skipIf(database === 'postgres' && !has('postgres'))(
    'tasks are found by words of their titles and messages, and by filters',
    async () => {
      const berth = await startBerth({ database });
      const seen = collect((options) => berth.client.followList(options));
      await eventually(() => seen.length > 0);
      const repo = await makeRepo();
      const login = await runTask(berth, [{ say: 'The Crème\u0000brûlée timer in 東京都庁 was off' }], { repo });
      await berth.client.updateTask(login.id, { title: "Fix the user's login_form", unread: false });
      const { id: csv } = await berth.client.createTask({
        prompt: 'Add CSV export (+/-)\nMind the timezone',
        repo: '/missing',
      });
      await berth.untilRest(csv);
      const found = async (filter) => (await berth.client.listTasks(filter)).items.map(({ id }) => id);
      for (const [q, ids] of [
        ['LOGIN', [login.id]],
        ['  creme  fix ', [login.id]],
        ["user's form", [login.id]],
        ['京都', [login.id]],
        ['庁', [login.id]],
        ['time', [csv, login.id]],
        ['timezone login', []],
        ['+/-', [csv]],
        ["' | \\ ! :* \u0000 %", []],
      ])
        expect([q, await found({ q })]).toEqual([q, ids]);
      expect(await found({ status: ['failed', 'waiting'] })).toEqual([csv]);
      expect(await found({ repo })).toEqual([login.id]);
      expect(await found({ open: true })).toEqual([csv]);
      await expect(found({ status: ['asleep'] })).rejects.toThrow('status must list some of');
      const fork = await berth.client.forkTask(login.id);
      expect(await found({ q: 'brulee login' })).toEqual([fork.id, login.id]);
      await eventually(() => seen.some(({ params }) => params.task?.id === fork.id));
      expect((await berth.client.listRepositories()).items).toEqual([{ repo, refs: [] }]);
    },
  );
});

describe('one Berth', () => {
  const berth = sharedBerth();

  test('one stream carries several tasks, each from its own cursor, and refuses the wrong ones alone', async () => {
    const first = await berth.client.createTask({
      prompt: script([{ say: 'x'.repeat(300), chunks: 300 }]),
      attempts: 3,
    });
    const { items } = await berth.client.listTasks({ attempts: first.attempt.group });
    expect(items.map(({ attempt }) => attempt.number)).toEqual([3, 2, 1]);
    const [a, b, c] = items.map(({ id }) => id);
    const missing = '00000000-0000-4000-8000-000000000000';
    const news = collect((options) =>
      berth.client.followTasks(
        new Map([
          [a, 0],
          [b, 2],
          [c, 99_999],
          [missing, 0],
        ]),
        options,
      ),
    );
    const eventsOf = (id) => news.flatMap(({ taskId, events }) => (taskId === id && events) || []);
    for (const [id, after] of [
      [a, 0],
      [b, 2],
    ]) {
      await berth.untilRest(id);
      const log = await berth.readEvents(id, { after });
      await eventually(() => expect(eventsOf(id)).toEqual(log));
    }
    await berth.client.deleteTask(b);
    await eventually(() =>
      expect(news.flatMap(({ taskId, problem }) => (problem ? [[taskId, problem.code]] : []))).toEqual([
        [c, 'cursor_past_end'],
        [missing, 'task_not_found'],
        [b, 'task_not_found'],
      ]),
    );
    await expect(berth.client.createTask({ prompt: 'x', attempts: 5 })).rejects.toThrow('attempts must be <= 4');
  });

  test("the models are the App Server's, and the branches and the checks a worker's", async () => {
    const { items } = await berth.client.listModels();
    expect(items.filter(({ isDefault }) => isDefault).map(({ id }) => id)).toEqual([codeModeModel]);
    expect(items.find(({ id }) => id === classicModel).efforts).toEqual(['low', 'medium', 'high', 'xhigh']);
    const repo = await makeRepo(undefined, { branch: 'trunk' });
    await git(repo, 'branch', 'fix/ü');
    expect(await berth.client.listBranches(repo)).toEqual({ defaultBranch: 'trunk', items: ['fix/ü', 'trunk'] });
    await expect(berth.client.listBranches('/missing')).rejects.toMatchObject({ code: 'repository_unreachable' });
    await expect(berth.client.listBranches('ext::sh -c id')).rejects.toMatchObject({ status: 400 });
    expect(await berth.client.checkSetup()).toMatchObject({ model: { ok: true }, sandbox: { ok: true } });
  });
});

test.skipIf(!has('postgres'))(
  'a push message is signed, survives a restart and a refusal, and stops once the browser has gone',
  async () => {
    const service = await startPushService();
    const berth = await startBerth({ env: service.env });
    const { subscription } = service;
    for (const wrong of [{ endpoint: 'http://127.0.0.1/' }, { keys: { ...subscription.keys, p256dh: 'AAAA' } }])
      await expect(berth.client.subscribeToPush({ ...subscription, ...wrong })).rejects.toMatchObject({ status: 400 });
    await berth.client.subscribeToPush(subscription);

    service.refusals.push(503);
    const { id } = await berth.client.createTask({
      prompt: script([{ run: 'touch x' }], 'Touch ü'),
      approvalPolicy: 'untrusted',
    });
    await eventually(() => service.refusals.length === 0);
    await berth.restart({ signal: 'SIGKILL' });
    await query(berth.databaseUrl, 'update notifications set due_at = now()');
    const { pushKey: key } = await berth.client.readSetup();
    await eventually(() =>
      expect(service.received).toEqual([
        { key, message: { taskId: id, title: 'Touch ü', body: 'Needs your approval' } },
      ]),
    );

    service.refusals.push(410);
    await runTask(berth, []);
    await eventually(async () => expect(await query(berth.databaseUrl, 'select from push_subscriptions')).toEqual([]));
  },
);
