import { type BerthApi, berthApi } from './berth-api.ts';

export interface Member extends BerthApi {
  id: string;
  tokenId: string;
  /** Of the session that joining began. */
  cookie: string;
}

export function join(url: string, link: string, name?: string): Promise<Response> {
  const body = JSON.stringify({ code: new URL(link).hash.slice(1), name });
  return fetch(`${url}/join`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

export function cookieOf(response: Response): string {
  return response.headers.getSetCookie().at(-1)?.split(';')[0] ?? '';
}

/** Calls the API as a browser does. */
export function withCookie(url: string, cookie: string, route: string, body?: object): Promise<Response> {
  const [method, path] = route.split(' ');
  const headers = { cookie, origin: url, ...(body && { 'content-type': 'application/json' }) };
  return fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
}

/** Invites someone, who joins and makes a token. */
export async function addMember(admin: BerthApi, name = 'Member', invitation = {}): Promise<Member> {
  const cookie = cookieOf(await join(admin.url, (await admin.client.team.invite(invitation)).url, name));
  const { token, id: tokenId } = await (await withCookie(admin.url, cookie, 'POST /tokens', { name: 'Tests' })).json();
  const api = berthApi(admin.url, token);
  return { ...api, id: (await api.client.account.read()).id, tokenId, cookie };
}
