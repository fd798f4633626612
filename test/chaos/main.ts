// What `npm run chaos` runs.
import { expect, test } from 'vitest';
import { check } from './check/check.ts';
import { planFaults } from './faults/schedule.ts';
import { describeFigures, describeProgress } from './figures.ts';
import { excerpt, forgeries } from './forgeries.ts';
import { buildMutant, type MutantName, mutants } from './mutants.ts';
import { readOptions } from './options.ts';
import type { OutsideRecord } from './record.ts';
import { describeViolations, saveRun } from './report.ts';
import { runChaos } from './run-chaos.ts';

const options = readOptions();
const { seed, faults, users, sandbox, without } = options;
const known = Object.keys(mutants) as MutantName[];
const chosen = known.filter((name) => without === 'each' || without === name);
if (without && chosen.length === 0) throw new Error(`--without must be each, or one of ${known.join(', ')}.`);

test.runIf(!without)(`nothing is lost or doubled in ${faults} faults, with seed ${seed} and ${sandbox}`, async () => {
  const handOverRounds = Math.min(Math.floor(faults / 100), 3);
  const plan = planFaults(options);
  const startedAt = Date.now();
  const onProgress = (record: OutsideRecord): void => console.log(describeProgress(record, plan, startedAt));
  const run = await runChaos({ seed, users, sandbox, plan, handOverRounds, onProgress });
  const violations = check(run);
  console.log(describeFigures(run, violations));
  if (violations.length > 0) expect.fail(`${describeViolations(violations)}\n${await saveRun(run)}`);
  for (const { what, check: name, forge } of forgeries) {
    const forged = structuredClone(excerpt(run));
    forge(forged);
    expect
      .soft(
        check(forged).map((each) => each.check),
        what,
      )
      .toContain(name);
  }
});

test.for(chosen)('the checker fails Berth without %s', async (name) => {
  const plan = planFaults(options, mutants[name].faults);
  const run = await runChaos({ seed, users, sandbox, plan, command: await buildMutant(name), patienceMs: 60_000 });
  // A mutant that only crashes or hangs would prove nothing about the checks on what Berth stored.
  const violations = check(run).filter(({ check }) => !['run', 'rest', 'leaks'].includes(check));
  console.log(`Without ${name}, after ${run.record.faults.length} faults:\n${describeViolations(violations, 2)}\n`);
  expect(violations).not.toEqual([]);
});
