import { getEventListeners } from 'node:events';
import { expect, test } from 'vitest';
import { unlessAborted } from '../../services/bus/unless-aborted.ts';
import { SharedJob } from '../../worker/sandbox/docker/shared-job.ts';

test('a wait ends with its signal, even one that has aborted already', async () => {
  const controller = new AbortController();
  const waiting = unlessAborted(new Promise(() => {}), controller.signal);
  controller.abort('enough');
  await expect(waiting).rejects.toBe('enough');
  await expect(unlessAborted(new Promise(() => {}), controller.signal)).rejects.toBe('enough');
});

test('jobs that have ended leave no listener on a signal that outlasts them', async () => {
  const { signal } = new AbortController();
  expect(await new SharedJob(async () => 'image').join(() => {}, signal)).toBe('image');
  await expect(unlessAborted(Promise.reject('failed'), signal)).rejects.toBe('failed');
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});
