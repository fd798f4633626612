/**
 * Waits for jobs that share a transaction and do not depend on each other, so that their statements travel together.
 * Every job ends before a failure is thrown, since a statement that came after the rollback would run outside it.
 */
export async function together<const Jobs extends unknown[]>(
  ...jobs: Jobs
): Promise<{ -readonly [Index in keyof Jobs]: Awaited<Jobs[Index]> }> {
  const failures: unknown[] = [];
  // The first failure is the cause. The others only say that the transaction has been aborted.
  const results = await Promise.all(
    jobs.map((job) => Promise.resolve(job).catch((error) => void failures.push(error))),
  );
  if (failures.length > 0) throw failures[0];
  return results as { -readonly [Index in keyof Jobs]: Awaited<Jobs[Index]> };
}
