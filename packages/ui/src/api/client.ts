import { ApiError, errorFrom } from './api-error.ts';

export interface Credentials {
  token(): Promise<string | undefined>;
  /** Called after a 401. Resolves to a token worth one more try, if there is one. */
  renew(): Promise<string | undefined>;
  /** Told whether the API finally accepted the token. */
  report(accepted: boolean): void;
}

let credentials: Credentials | undefined;

export function setCredentials(next: Credentials): void {
  credentials = next;
}

const apiOrigin = () =>
  new URL(
    document.querySelector<HTMLMetaElement>('meta[name=api-origin]')?.content ?? '',
    location.origin,
  ).origin;

async function send(path: string, init: RequestInit, token?: string): Promise<Response> {
  const headers = new Headers(init.headers);
  if (token) headers.set('authorization', `Bearer ${token}`);
  const url = new URL(path, apiOrigin());
  if (url.origin !== apiOrigin()) throw new TypeError('The token goes to the API only');
  try {
    return await fetch(url, { ...init, headers, redirect: 'error' });
  } catch (error) {
    throw init.signal?.aborted ? error : new ApiError('NETWORK', 0);
  }
}

/** `fetch` with the signed-in person's token. Any failure becomes an `ApiError`. */
export async function apiFetch(path: string, init: RequestInit = {}): Promise<Response> {
  let response = await send(path, init, await credentials?.token());
  const renewed = response.status === 401 && (await credentials?.renew());
  if (renewed) response = await send(path, init, renewed);
  credentials?.report(response.status !== 401);
  if (!response.ok) throw await errorFrom(response);
  return response;
}

export type QueryValues = Record<string, string | number | boolean | undefined>;

function withQuery(path: string, query: QueryValues): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') search.set(name, String(value));
  }
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

const writer =
  (method: string) =>
  async <Result>(path: string, body?: unknown, signal?: AbortSignal): Promise<Result> => {
    const content = { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await apiFetch(path, { method, signal, ...(body !== undefined && content) });
    return (await response.json()) as Result;
  };

export const api = {
  async get<Result>(path: string, query: QueryValues = {}, signal?: AbortSignal): Promise<Result> {
    const response = await apiFetch(withQuery(path, query), { signal });
    return (await response.json()) as Result;
  },
  post: writer('POST'),
  patch: writer('PATCH'),
  put: writer('PUT'),
  async delete(path: string): Promise<void> {
    await apiFetch(path, { method: 'DELETE' });
  },
};

/** Ids come from helpdesks and may hold `/`, `?` or `#`: path`/api/cases/${id}` escapes them. */
export const path = (parts: TemplateStringsArray, ...ids: string[]) =>
  String.raw(parts, ...ids.map(encodeURIComponent));
