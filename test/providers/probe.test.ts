import { expect, test } from 'vitest';
import { probeProvider } from '../../services/providers/probe-provider.ts';
import { checkBaseUrl } from '../../services/providers/provider-settings.ts';
import { providerUpstream } from '../../services/providers/upstream.ts';
import { serve, serveAzure, serveOllama, serveVllm } from './stand-ins.ts';

function probe(pasted: string, model: string, apiKey: string | null = null) {
  return probeProvider({ baseUrl: checkBaseUrl(pasted).value, apiKey, models: [{ name: model }] });
}

test('Ollama passes by any of its addresses, with or without the tag, and tells its context size', async () => {
  const origin = await serveOllama(65_536);
  for (const path of ['', '/', '/v1/', '/v1/chat/completions', '/v1/models', '/api', '/api/generate']) {
    for (const name of ['qwen3-coder', 'qwen3-coder:latest'])
      expect(await probe(origin + path, name)).toEqual({
        baseUrl: `${origin}/v1`,
        models: [{ name, contextTokens: 65_536 }],
      });
  }
  expect((await probe(origin, 'llama9')).problem).toEqual({
    code: 'unknown_model',
    detail: `${origin}/v1 has no model llama9. It offers qwen3-coder:latest.`,
  });
});

test("Ollama's smallest context, in which it would cut Codex's instructions short, is refused with the cure", async () => {
  expect((await probe(await serveOllama(4096), 'qwen3-coder')).problem).toEqual({
    code: 'small_context',
    detail: expect.stringMatching(/context of 4096 tokens.*OLLAMA_CONTEXT_LENGTH/),
  });
});

test('vLLM passes with its key, and a size that was given stands', async () => {
  const [origin, name] = [await serveVllm('key'), 'Qwen/Qwen3-Coder-30B-A3B-Instruct'];
  const baseUrl = `${origin}/v1`;
  expect(await probe(origin, name, 'key')).toEqual({ baseUrl, models: [{ name, contextTokens: 131_072 }] });
  const models = [{ name, contextTokens: 32_000 }];
  expect(await probeProvider({ baseUrl, apiKey: 'key', models })).toEqual({ baseUrl, models });
  expect((await probe(origin, name)).problem.detail).toBe(`${baseUrl} needs an API key.`);
  expect((await probe(origin, name, 'wrong')).problem.code).toBe('wrong_key');
  const second = await probeProvider({ baseUrl: origin, apiKey: 'key', models: [{ name }, { name: 'other' }] });
  expect(second.problem.detail).toBe(`${baseUrl} has no model other. It offers ${name}.`);
});

test("an Azure deployment passes by each URL that the portal shows, although Azure's list lacks it", async () => {
  const origin = await serveAzure('key');
  const baseUrl = `${origin}/openai/v1`;
  for (const path of [
    '/',
    '/openai',
    '/openai/v1/',
    '/openai/v1/responses',
    '/openai/responses?api-version=2025-04-01-preview',
    '/openai/deployments/coding-prod/chat/completions?api-version=2025-01-01-preview',
  ])
    expect(await probe(origin + path, 'coding-prod', 'key'), path).toEqual({
      baseUrl,
      models: [{ name: 'coding-prod' }],
    });
  expect((await probe(`${baseUrl}?api-version=preview`, 'coding-prod', 'key')).problem).toBeUndefined();
  expect((await probe(origin, 'gpt-5.5', 'key')).problem.detail).toMatch(/no model gpt-5.5\. At Azure, .* deployment/);
  expect((await probe(origin, 'coding-prod', 'wrong')).problem.code).toBe('wrong_key');
});

test("in a task, each server's missing model is told from a wrong URL", async () => {
  const urls = [
    `${await serveOllama(65_536)}/v1`,
    `${await serveVllm('key')}/v1`,
    `${await serveAzure('key')}/openai/v1`,
  ];
  const request = { body: { model: 'gone' }, headers: {}, signal: new AbortController().signal };
  const ask = (baseUrl) => providerUpstream({ baseUrl, apiKey: 'key', source: 'saved' }, 60_000)(request);
  for (const url of urls) {
    await expect(ask(url)).rejects.toMatchObject({ code: 'model_not_found' });
    await expect(ask(new URL(url).origin)).rejects.toThrow("Check the model's URL");
  }
});

const event = (fields) => `data: ${JSON.stringify(fields)}\n\n`;

test.each([
  ['only Chat Completions', [404, { detail: 'Not Found' }], 'no_responses_api', /answered 404.*LiteLLM/],
  ['a page for every path', [200, '<html>'], 'no_responses_api', /answered 200/],
  ['no credit', [429, { error: { message: 'No credit for sk-1.' } }], 'model_refused', /429: No credit for \[key\]\.$/],
  [
    'a key that is partly quoted',
    [401, { error: { message: 'sk-ab***yz lacks a scope' } }],
    'model_refused',
    /401: \[key\] lacks a scope\.$/,
  ],
  ['a missing scope', [401, { error: { message: 'Missing scopes: write' } }], 'model_refused', /Missing scopes: write/],
  ['a stream that stops', [200, event({ type: 'response.created' })], 'model_refused', /did not finish it\.$/],
  [
    'a stream that fails',
    [200, event({ type: 'response.failed', response: { error: { message: 'No tools' } } })],
    'model_refused',
    /did not finish it: No tools\.$/,
  ],
])('a server with %s is refused with the cause', async (_name, reply, code, detail) => {
  const { problem } = await probe(await serve(() => reply), 'any', 'sk-1');
  expect(problem).toEqual({ code, detail: expect.stringMatching(detail) });
});

test('a model that spends the few tokens on reasoning passes', async () => {
  const origin = await serve(() => [200, event({ type: 'response.incomplete' })]);
  expect(await probe(origin, 'any')).toEqual({ baseUrl: origin, models: [{ name: 'any' }] });
});
