import { asNumber, asRecord, asText } from '../../services/contract/index.ts';
import { type Fields, type Forge, type Pull, readCheck, readComment } from './forge.ts';

export function readPull({ number, html_url, title, state, merged, head }: Fields): Pull {
  return {
    number: asNumber(number) ?? 0,
    url: asText(html_url),
    title: asText(title),
    state: merged ? 'merged' : state === 'open' ? 'open' : 'closed',
    commit: asText(asRecord(head).sha),
  };
}

export const github: Forge = {
  repositoryUrl(origin, path): string {
    const { hostname } = new URL(origin);
    const hosted = hostname === 'github.com' || hostname.endsWith('.ghe.com');
    return `${hosted ? `https://api.${hostname}` : `${origin}/api/v3`}/repos/${path}`;
  },
  authorization: (token) => `Bearer ${token}`,
  async find(api, branch): Promise<Pull | undefined> {
    const head = encodeURIComponent(`${api.path.split('/')[0]}:${branch}`);
    return (await api.list(`/pulls?state=open&head=${head}`)).map(readPull)[0];
  },
  create: async (api, head, pull) => readPull(await api.call('POST', '/pulls', { ...pull, head })),
  update: async (api, number, change) => readPull(await api.call('PATCH', `/pulls/${number}`, change)),
  read: async (api, number) => readPull(await api.call('GET', `/pulls/${number}`)),
  checks: async (api, commit) => [
    ...(await api.list(`/commits/${commit}/check-runs`, 'check_runs')).map(({ name, conclusion, output, html_url }) =>
      readCheck(name, conclusion, asRecord(output).summary ?? asRecord(output).title, html_url),
    ),
    ...(await api.list(`/commits/${commit}/status`, 'statuses')).map((each) =>
      readCheck(each.context, each.state, each.description, each.target_url),
    ),
  ],
  comments: async (api, number) => [
    ...(await api.list(`/pulls/${number}/reviews`))
      .filter(({ state }) => state !== 'PENDING' && state !== 'DISMISSED')
      .map((each) => readComment('review', each)),
    ...(await api.list(`/pulls/${number}/comments`)).map((each) =>
      readComment('line', each, each.path, each.line ?? each.original_line),
    ),
    ...(await api.list(`/issues/${number}/comments`)).map((each) => readComment('comment', each)),
  ],
};
