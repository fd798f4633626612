import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished } from 'vitest';
import { checkout, has, launchChromium, run, script, serveOutside } from '../support/index.ts';

/** Another site, with an empty page and the project's bundle. Returns its origin. */
export async function serveProgram(project: string): Promise<string> {
  const { url } = await serveOutside((request, response) => {
    const isScript = request.url === '/bundle.js';
    response.writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' });
    response.end(isScript ? readFileSync(join(project, 'bundle.js')) : '');
  });
  return url;
}

/** `project` has the package installed, and nothing else. */
export async function expectProgramWorks({ url, token }, project: string, site: string): Promise<void> {
  cpSync(join(import.meta.dirname, 'program.ts'), join(project, 'program.ts'));
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts'] }));
  await run(join(checkout, 'node_modules/.bin/tsc'), ['--project', project]);

  const args = [{ url, token }, script([{ run: 'touch a' }, { say: '{"count":2}' }])];
  const call = (path) => `import('${path}').then(({ work }) => work(...${JSON.stringify(args)}))`;
  const wanted = [2, '{"count":2}', ['item/commandExecution/requestApproval'], 'task_not_found'];
  const inNode = `${call('./program.js')}.then(JSON.stringify).then(console.log)`;
  expect(JSON.parse(await run(process.execPath, ['-e', inNode], { cwd: project }))).toEqual(wanted);

  if (!has('chromium')) return;
  await build({
    absWorkingDir: project,
    entryPoints: ['program.js'],
    outfile: 'bundle.js',
    bundle: true,
    format: 'esm',
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site);
  expect(await page.evaluate(call('/bundle.js'))).toEqual(wanted);
  // The same page on a site that is not allowed.
  await page.goto(await serveProgram(project));
  await expect(page.evaluate(call('/bundle.js'))).rejects.toThrow('Failed to fetch');
}
