import { expect, test } from 'vitest';
import { has } from '../support/index.ts';
import { check } from './check/check.ts';
import { faultKinds, planFaults } from './faults/schedule.ts';
import { describeViolations, saveRun } from './report.ts';
import { runChaos } from './run-chaos.ts';

test.skipIf(!has('postgres', 'redis', 'bubblewrap'))(
  'nothing is lost or doubled in one fault of each kind',
  { timeout: 480_000 },
  async () => {
    const plan = planFaults({ seed: 1, faults: faultKinds.length, pace: 60 });
    const run = await runChaos({ seed: 1, users: 4, sandbox: 'bubblewrap', plan: plan });
    const violations = check(run);
    if (violations.length > 0) expect.fail(`${describeViolations(violations)}\n${await saveRun(run)}`);
    expect(run.record.faults.map(({ kind }) => kind).sort()).toEqual(faultKinds.toSorted());
  },
);
