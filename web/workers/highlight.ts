// Colours code off the page's thread: a grammar can take very long over text that was made to slow it.
import type { LanguageFn } from 'highlight.js';
import { createLowlight } from 'lowlight';
import type { ColourJob, Token } from '../text/colour-job.ts';

type Node = ReturnType<typeof lowlight.highlight>['children'][number];
type Grammar = [names: string, load: () => Promise<{ default: LanguageFn }>];

const lowlight = createLowlight();

/** By file extension, file name, or the name on a code fence. */
const grammars: Grammar[] = [
  ['sh bash zsh shell', () => import('highlight.js/lib/languages/bash')],
  ['c h', () => import('highlight.js/lib/languages/c')],
  ['cc cpp cxx hpp hh', () => import('highlight.js/lib/languages/cpp')],
  ['cs csharp', () => import('highlight.js/lib/languages/csharp')],
  ['css', () => import('highlight.js/lib/languages/css')],
  ['scss', () => import('highlight.js/lib/languages/scss')],
  ['dart', () => import('highlight.js/lib/languages/dart')],
  ['diff patch', () => import('highlight.js/lib/languages/diff')],
  ['dockerfile', () => import('highlight.js/lib/languages/dockerfile')],
  ['ex exs elixir', () => import('highlight.js/lib/languages/elixir')],
  ['go', () => import('highlight.js/lib/languages/go')],
  ['ini toml', () => import('highlight.js/lib/languages/ini')],
  ['java', () => import('highlight.js/lib/languages/java')],
  ['js jsx mjs cjs javascript', () => import('highlight.js/lib/languages/javascript')],
  ['json jsonc', () => import('highlight.js/lib/languages/json')],
  ['kt kts kotlin', () => import('highlight.js/lib/languages/kotlin')],
  ['lua', () => import('highlight.js/lib/languages/lua')],
  ['makefile mk', () => import('highlight.js/lib/languages/makefile')],
  ['md markdown', () => import('highlight.js/lib/languages/markdown')],
  ['php', () => import('highlight.js/lib/languages/php')],
  ['py python', () => import('highlight.js/lib/languages/python')],
  ['rb ruby gemfile', () => import('highlight.js/lib/languages/ruby')],
  ['rs rust', () => import('highlight.js/lib/languages/rust')],
  ['scala', () => import('highlight.js/lib/languages/scala')],
  ['sql', () => import('highlight.js/lib/languages/sql')],
  ['swift', () => import('highlight.js/lib/languages/swift')],
  ['ts tsx mts cts typescript', () => import('highlight.js/lib/languages/typescript')],
  ['html xml svg vue svelte', () => import('highlight.js/lib/languages/xml')],
  ['yml yaml', () => import('highlight.js/lib/languages/yaml')],
];

function addTokens(lines: Token[][], nodes: Node[], kind: string): void {
  for (const node of nodes) {
    if (node.type === 'element') addTokens(lines, node.children, String(node.properties.className).split(',')[0] ?? '');
    if (node.type !== 'text') continue;
    for (const [index, text] of node.value.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1)?.push([kind, text]);
    }
  }
}

async function colour({ language, passages }: ColourJob): Promise<Token[][][]> {
  const [name, load] = grammars.find(([names]) => names.split(' ').includes(language)) ?? [];
  if (!name || !load) return [];
  if (!lowlight.registered(name)) lowlight.register(name, (await load()).default);
  return passages.map((passage) => {
    const lines: Token[][] = [[]];
    addTokens(lines, lowlight.highlight(name, passage).children, '');
    return lines;
  });
}

self.addEventListener('message', async ({ data }: MessageEvent<ColourJob>) => {
  self.postMessage(await colour(data).catch(() => []));
});
