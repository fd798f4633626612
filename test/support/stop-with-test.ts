import { onTestFinished, TestRunner } from 'vitest';

/** Inside a test, runs `stop` when the test ends. In `beforeAll` there is no test, and stopping is the caller's job. */
export function stopWithTest(stop: () => Promise<void>): void {
  if (TestRunner.getCurrentTest()) onTestFinished(stop);
}
