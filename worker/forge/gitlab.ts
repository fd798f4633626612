import { asNumber, asRecord, asText } from '../../services/contract/index.ts';
import { type Fields, type Forge, type Pull, readCheck, readComment } from './forge.ts';

function readMergeRequest({ iid, web_url, title, state, sha }: Fields): Pull {
  return {
    number: asNumber(iid) ?? 0,
    url: asText(web_url),
    title: asText(title),
    state: state === 'merged' || state === 'closed' ? state : 'open',
    commit: asText(sha),
  };
}

export const gitlab: Forge = {
  repositoryUrl: (origin, path) => `${origin}/api/v4/projects/${encodeURIComponent(path)}`,
  authorization: (token) => `Bearer ${token}`,
  find: async (api, branch) =>
    (await api.list(`/merge_requests?state=opened&source_branch=${encodeURIComponent(branch)}`))
      .filter((each) => each.source_project_id === each.target_project_id)
      .map(readMergeRequest)[0],
  async create(api, branch, { title, body, base }): Promise<Pull> {
    const fields = { source_branch: branch, target_branch: base, title, description: body };
    return readMergeRequest(await api.call('POST', '/merge_requests', fields));
  },
  update: async (api, number, { title, body }) =>
    readMergeRequest(await api.call('PUT', `/merge_requests/${number}`, { title, description: body })),
  read: async (api, number) => readMergeRequest(await api.call('GET', `/merge_requests/${number}`)),
  checks: async (api, commit) =>
    (await api.list(`/repository/commits/${commit}/statuses`)).map((each) =>
      readCheck(each.name, each.status, each.description, each.target_url),
    ),
  comments: async (api, number) =>
    (await api.list(`/merge_requests/${number}/notes?sort=asc`))
      .filter(({ system, resolved }) => !system && !resolved)
      .map((each) => {
        const { new_path: path, new_line: line, old_line: oldLine } = asRecord(each.position);
        return readComment('note', each, path, line ?? oldLine);
      }),
};
