import { describe, expect, test } from 'vitest';
import { itemsOf, runTask, sharedBerth } from '../support/index.ts';

const berth = sharedBerth({ env: { BERTH_MODEL_TIMEOUT_SECONDS: '2', BERTH_WORKER_SLOTS: '8' } });
const retries = 6;

describe.concurrent.each([
  ['cuts its stream', { cut: 1 }, /stream disconnected/],
  ['hangs', { hang: true }, /did not answer in 2 seconds/],
  ['answers 429', { fail: 429 }, /answered 429/],
  ['answers 500', { fail: 500 }, /answered 500/],
])('a model that %s', (_, fault, cause) => {
  test('is tried again where the user can see it, fails with the cause, and works on a retry', async () => {
    const task = await runTask(berth, [{ ...fault, times: retries + 2, say: 'At last', chunks: 2 }]);
    expect(task).toMatchObject({ status: 'failed', error: expect.stringMatching(cause) });
    expect(task.error).not.toContain('47001');
    expect(await itemsOf(berth, task.id, 'retry')).toHaveLength(retries);

    await berth.client.retry(task.id);
    expect(await berth.untilRest(task.id)).toMatchObject({ status: 'completed', error: null });
    const answers = await itemsOf(berth, task.id, 'agentMessage');
    expect(answers.filter(({ status }) => status !== 'superseded' && status !== 'unfinished')).toMatchObject([
      { text: 'At last', status: 'completed' },
    ]);
  });
});

test('a spent quota fails at once', async () => {
  const body = { error: { code: 'insufficient_quota', message: 'You exceeded your current quota.' } };
  const task = await runTask(berth, [{ fail: 429, body }]);
  expect(task.error).toMatch(/quota/i);
  expect(await itemsOf(berth, task.id, 'retry')).toEqual([]);
});
