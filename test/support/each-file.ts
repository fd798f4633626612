import { afterEach } from 'vitest';
import { reportLogs } from './failure-logs.ts';

// A hook for every test, so that it also covers a Berth that `beforeAll` started.
afterEach(({ task }) => reportLogs(task.result?.state === 'fail'));
