// Usage: node review.js REPOSITORY REF
// REF is the pull request merged into its base, such as pull/7/merge. It writes findings.json, and exits with 1 for a
// finding that blocks the merge, and with 2 when there is no review.
import { writeFileSync } from 'node:fs';
import { Berth } from 'berth';

/** @typedef {{ severity: 'error' | 'warning', path: string, line: number, message: string }} Finding */

const prompt = `Review this pull request. HEAD is its merge into the base, so \`git diff HEAD^1 HEAD\` shows it.
Read the code around each change, and run the tests that it touches. Change no files.
Report only what the author would want to fix. An error is a bug that must block the merge; all else is a warning.`;

/**
 * Models need every field required, and no others allowed.
 * @param {Record<string, object>} properties
 * @returns {Record<string, unknown>}
 */
function record(properties) {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

const finding = record({
  severity: { type: 'string', enum: ['error', 'warning'] },
  path: { type: 'string', description: "From the repository's root" },
  line: { type: 'integer' },
  message: { type: 'string' },
});
const outputSchema = record({ summary: { type: 'string' }, findings: { type: 'array', items: finding } });

/**
 * A finding comes from a model that has read a stranger's code, and must not become a command to the CI runner.
 * @param {Finding} finding
 * @returns {string}
 */
function annotation({ severity, path, line, message }) {
  const file = path.replace(/[%\r\n:,]/g, encodeURIComponent);
  return `::${severity} file=${file},line=${line}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}

/** @returns {Promise<number>} */
async function review() {
  const [repo, ref] = process.argv.slice(2);
  const { BERTH_URL: url, BERTH_TOKEN: token } = process.env;
  if (!repo || !ref || !url || !token)
    throw new Error('Give a repository and a ref, and set BERTH_URL and BERTH_TOKEN.');
  const cancelled = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => cancelled.abort());
  /** @type {import('berth').RunResult<{ summary: string, findings: Finding[] }>} */
  const { output, status, error } = await new Berth({ url, token }).run(
    { repo, ref, prompt, outputSchema, sharing: 'read', budget: { minutes: 20 } },
    { signal: cancelled.signal, onTask: ({ id }) => console.error(`Watch it at ${url}/tasks/${id}`) },
  );
  if (!output) throw new Error(error ?? `The task was ${status}.`);
  writeFileSync('findings.json', `${JSON.stringify(output, null, 2)}\n`);
  for (const each of output.findings) console.log(annotation(each));
  return output.findings.some(({ severity }) => severity === 'error') ? 1 : 0;
}

process.exitCode = await review().catch((error) => {
  console.error(`There is no review: ${JSON.stringify(error.message)}`);
  return 2;
});
