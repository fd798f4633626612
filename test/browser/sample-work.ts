// Tasks that look like a day's work, for the tests that look at whole screens.
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import {
  asks,
  type Berth,
  classicModel,
  makeRepo,
  mcpRepo,
  reviewWith,
  type Step,
  tempFolder,
} from '../support/index.ts';

const login = `import { sleep } from './time.js';

/** Signs a user in, and resolves with their session. */
export async function logIn(page, { email, password }) {
  await page.goto('/login');
  await sleep(500);
  await page.fill('#email', email);
  await page.fill('#password', password);
  await page.click('button[type=submit]');
  return page.session();
}
`;
const server = `require('http').createServer((request, response) => {
  response.setHeader('content-type', 'text/html');
  response.end('<body style="font-family:sans-serif;padding:2rem"><h1>Acme</h1><p>Sign in to carry on.');
}).listen(3000);
`;
/** It waits for port 3000, since a child that has not yet left the command's group can be ended with it. */
const startServer =
  "setsid node server.cjs >/dev/null 2>&1 & until grep -q ':0BB8 ' /proc/net/tcp*; do sleep 0.1; done";
const files = {
  'README.md': '# Acme web\n',
  'server.cjs': server,
  'src/auth/login.js': login,
  'src/auth/time.js': 'export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));\n',
  'test/run.sh': `if grep -q sleep src/auth/login.js
then printf '\\033[32m✓\\033[0m logs out\\n\\033[31m✗ logs in: #email is not on the page yet\\033[0m\\n'; exit 1
else printf '\\033[32m✓\\033[0m logs out\\n\\033[32m✓\\033[0m logs in\\n2 passed\\n'
fi\n`,
};

const plan = (done: number): Step => ({
  plan: ['Reproduce the failure', 'Wait for the form, not for the clock', 'Run the tests'].map((step, index) => ({
    step,
    status: index < done ? 'completed' : index === done ? 'in_progress' : 'pending',
  })),
});
const investigate: Step[] = [
  { reason: '**Finding the race**\n\nA fixed sleep is the usual cause.', ...plan(0) },
  { run: 'cat src/auth/login.js' },
  { run: 'grep -rn sleep src' },
  { run: 'sh test/run.sh' },
];
const fix: Step[] = [
  ...investigate,
  {
    patch: `*** Update File: src/auth/login.js
@@
-import { sleep } from './time.js';
+import { untilReady } from './ready.js';
@@
-  await sleep(500);
+  await untilReady(page, '#email');
*** Add File: src/auth/ready.js
+const deadlineMs = 10_000;
+
+/** Resolves once the element can take input. */
+export function untilReady(page, selector) {
+  return page.waitFor(selector, { state: 'editable', timeout: deadlineMs });
+}
*** Delete File: src/auth/time.js`,
  },
  { run: 'sh test/run.sh' },
  plan(3),
  {
    say: "The test slept for 500 ms and hoped that the form was there. It now waits for the field itself:\n\n```js\nawait untilReady(page, '#email');\n```\n\n- `time.js` had no other user, so I removed it.\n- Both tests pass.",
    usage: { input: 41_000, output: 900, cached: 30_000 },
  },
];

export async function seedWork(berth: Berth) {
  const { client, model } = berth;
  const repo = join(tempFolder('work'), 'acme-web');
  await rename(await makeRepo(files), repo);
  const start = async (prompt: string, steps: Step[], options = {}) =>
    await client.createTask({ prompt: model.teach(prompt, steps), repo, ...options });
  const rested = async (task: Promise<{ id: string }>) => await berth.untilRest((await task).id);

  await rested(start('Explain how sessions expire', [{ say: 'After 30 minutes with no request.' }]));
  const failed = await rested(
    start('Translate the settings page', [
      { fail: 400, body: { error: { message: 'The account has no credit left.' } } },
    ]),
  );
  const environment = await client.createEnvironment({
    name: 'acme-web with Postgres',
    setup: 'echo Installing 214 packages\ncurl -fsS https://downloads.example/postgres.tgz',
    variables: { NODE_ENV: 'test' },
    secrets: { NPM_TOKEN: { value: 'not-a-real-token' } },
  });
  const setup = await rested(start('Add an index for the reports', [], { environment: environment.id }));
  const attempt = await start('Speed up the login test', fix, { attempts: 3 });
  await rested(Promise.resolve(attempt));
  const reviewed = await rested(start('Drop the fixed sleeps', fix));
  const finding = {
    title: '[P1] The password field can still be late',
    body: 'Only `#email` is awaited, and the form renders in two steps.',
    path: 'src/auth/login.js',
    start: 6,
    end: 6,
  };
  model.teach('Review the changes.', [
    reviewWith('The wait is right, but it covers only half of the form.', [finding]),
  ]);
  await client.startReview(reviewed.id);
  await berth.untilRest(reviewed.id);
  const fixed = await rested(start('Fix the flaky login test', [{ run: startServer }, ...fix]));
  const running = await start('Add CSV export to the reports', [
    ...investigate,
    plan(1),
    {
      say: 'The reports already build rows, so I can stream those.',
      run: 'sleep 1; echo Building 214 modules; sleep 3000',
    },
  ]);
  const approval = await start(
    'Upgrade the ORM',
    [{ say: 'The lockfile pins version 5.', run: 'npm install orm@6 --save-exact' }],
    { approvalPolicy: 'untrusted' },
  );
  const question = await start('Store the audit log', [asks.question], { model: classicModel });
  const form = await start('Deploy the preview', [asks.deploy], { repo: await mcpRepo() });
  return { failed, attempt, reviewed, fixed, running, approval, question, form, environment, setup };
}
