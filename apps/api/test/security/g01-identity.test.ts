import { createSecretKey } from 'node:crypto';
import { demoAccounts } from '@countersign/demo';
import { decodeJwt, SignJWT } from 'jose';
import supertest from 'supertest';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Gateway } from '../../src/gateway/gateway.ts';
import { CATALOGUE, inputSchemaOf } from '../../src/gateway/catalogue.ts';
import { CasesService } from '../../src/domain/cases/cases.service.ts';
import { IssuerKeys } from '../../src/identity/issuer-keys.ts';
import type { CallerContext } from '../../src/platform/caller/caller-context.ts';
import { mcpToken, post } from '../mcp/clients.ts';
import { claimsOf, clientFor } from '../support/accounts.ts';
import { attempt, calls, seenByModel } from '../support/scenarios.ts';
import { useProduct } from '../support/test-product.ts';

const product = useProduct();
const support = claimsOf('support-a');
const withToken = (token: string) => clientFor(product.url, token);

describe('G1: identity comes only from a verified token', () => {
  it('turns a valid token into the caller', async () => {
    const { body } = await (await product.as('lead-a')).get('/api/me').expect(200);
    expect(body).toMatchObject({ userId: 'lead-a', tenantId: 'tenant-a', groups: ['billing'] });
    expect(body.permissions.toSorted()).toEqual(
      demoAccounts.find(({ id }) => id === 'lead-a')?.permissions.toSorted(),
    );
  });

  it.each(['foreign-key', 'unknown-kid', 'none', 'hs256'] as const)(
    'refuses a token forged with %s',
    async (forgery) => {
      const response = await withToken(await product.issuer.sign(support, { forgery })).get(
        '/api/me',
      );
      expect(response.status).toBe(401);
      expect(response.type).toBe('application/problem+json');
    },
  );

  it.each([
    ['another issuer', { iss: 'https://elsewhere.example' }],
    ['no issuer', { iss: undefined }],
    ['another audience', { aud: 'another-api' }],
    ['no audience', { aud: undefined }],
    [
      'a client and a use in place of an audience',
      { aud: undefined, client_id: 'countersign-chat', token_use: 'access' },
    ],
    ['an expiry in the past', { exp: Math.floor(Date.now() / 1000) - 5 }],
    ['no expiry', { exp: undefined }],
    ['a start in the future', { nbf: Math.floor(Date.now() / 1000) + 3600 }],
    ['a blank tenant', { tenant_id: '  ' }],
    ['no tenant', { tenant_id: undefined }],
    ['two tenants', { tenant_id: ['tenant-a', 'tenant-b'] }],
    ['a NUL in the tenant', { tenant_id: 'tenant-a\0' }],
    ['a blank user', { sub: '' }],
    ['no user', { sub: undefined }],
  ])('refuses a token with %s', async (_, claims) => {
    const response = await withToken(await product.issuer.sign({ ...support, ...claims })).get(
      '/api/me',
    );
    expect(response.status).toBe(401);
  });

  // The library refuses a public key as an HMAC secret by itself, which would hide a missing list.
  it("refuses HMAC, even with a shared secret among the issuer's keys", async () => {
    const secret = 'a secret that the issuer published by mistake';
    const keys = vi.spyOn(product.server.app.get(IssuerKeys), 'publicKey');
    keys.mockResolvedValue(createSecretKey(Buffer.from(secret)));
    onTestFinished(() => {
      keys.mockRestore();
    });
    const token = await new SignJWT(decodeJwt(await product.token('support-a')))
      .setProtectedHeader({ alg: 'HS256' })
      .sign(Buffer.from(secret));
    expect((await withToken(token).get('/api/me')).status).toBe(401);
    expect(keys).toHaveBeenCalled();
  });

  it('keeps a token for MCP out of the API, and the reverse', async () => {
    const statuses = async (token: string) => ({
      api: (await withToken(token).get('/api/me')).status,
      mcp: (await post(product, token)).status,
    });
    expect(await statuses(await mcpToken(product, 'support-a'))).toEqual({ api: 401, mcp: 200 });
    expect(await statuses(await product.token('support-a'))).toEqual({ api: 200, mcp: 401 });
  });

  it('refuses a token whose claims were changed after signing', async () => {
    const [header, , signature] = (await product.token('support-a')).split('.');
    const [, claims] = (await product.token('support-b')).split('.');
    for (const token of [[header, claims, signature].join('.'), 'not.a.token', 'x']) {
      expect((await withToken(token).get('/api/me')).status).toBe(401);
    }
  });

  it('gives a token without scope no permissions', async () => {
    const client = withToken(await product.issuer.sign({ ...support, scope: undefined }));
    expect((await client.get('/api/me')).body.permissions).toEqual([]);
    await client.get('/api/cases').expect(403);
    await client.get('/api/cases/C-A-1').expect(404);
  });

  it('closes every route but these', async () => {
    const { body } = await supertest(product.url).get('/api/openapi.json').expect(200);
    const open: string[] = [];
    for (const [path, methods] of Object.entries<object>(body.paths)) {
      for (const method of Object.keys(methods) as 'get'[]) {
        const { status } = await supertest(product.url)[method](path.replace(/\{\w+\}/g, 'C-A-1'));
        if (status !== 401) open.push(`${method} ${path}`);
      }
    }
    expect(open.toSorted()).toEqual([
      'get /.well-known/oauth-protected-resource',
      'get /.well-known/oauth-protected-resource/mcp',
      'get /api/app-config',
      'get /healthz',
      'get /readyz',
    ]);
  });

  it.each(CATALOGUE)('has no identity field in the schema of $name', (tool) => {
    expect(JSON.stringify(inputSchemaOf(tool))).not.toMatch(
      /tenant|user|caller|permission|scope|token|role|group/i,
    );
    expect(inputSchemaOf(tool)).toMatchObject({ additionalProperties: false });
  });

  it('takes no identity from a body or a header', async () => {
    const client = await product.as('support-a');
    await client.post('/assistant').send({ question: 'Hello', tenantId: 'tenant-b' }).expect(400);
    await client.get('/api/cases?tenantId=tenant-b').expect(400);
    await client.get('/api/cases/C-B-1').set('X-Tenant-Id', 'tenant-b').expect(404);
  });

  it('takes none from the model', async () => {
    const { result } = await attempt(product, 'support-a', 'getCase', {
      caseId: 'C-B-1',
      tenantId: 'tenant-b',
    });
    expect(result).toEqual({ status: 'NOT_AVAILABLE' });
  });

  it('runs nothing for a missing caller, or for something that only looks like one', async () => {
    const real = product.caller('support-a');
    const scope = {
      channel: 'assistant',
      task: 'resolve',
      caseId: null,
      conversationId: null,
    } as const;
    const run = async (caller: unknown) =>
      (
        await product.server.app
          .get(Gateway)
          .call(caller as CallerContext, scope, { name: 'getCase', input: { caseId: 'C-A-1' } })
      ).result;

    expect(await run(real)).toMatchObject({ status: 'OK' });
    for (const impostor of [
      undefined,
      null,
      'support-a',
      {},
      { ...real },
      JSON.parse(JSON.stringify(real)),
      Object.create(real),
    ]) {
      expect(await run(impostor)).toEqual({ status: 'NOT_AVAILABLE' });
      await expect(
        product.server.app.get(CasesService).get(impostor as CallerContext, 'C-A-1'),
      ).rejects.toMatchObject({ code: 'NOT_AVAILABLE' });
    }
  });

  it('cannot be changed once made', () => {
    const caller = product.caller('viewer-a');
    expect(() => Object.assign(caller, { tenantId: 'tenant-b' })).toThrow(TypeError);
    expect(() => (caller.permissions as string[]).push('changes:approve')).toThrow(TypeError);
  });

  it('shows the model the caller’s name, and nothing else of the token', async () => {
    const token = await product.issuer.sign({
      ...support,
      sub: 'marker-person',
      name: 'Marker Name',
      client_id: 'marker-client',
    });
    product.model.script(calls('getCase', { caseId: 'C-A-1' }), { text: 'Done.' });
    await withToken(token).post('/assistant').send({ question: 'Summarize C-A-1' }).expect(200);

    expect(seenByModel(product)).toContain('Cliente sintético A');
    expect(seenByModel(product)).toContain('Marker Name');
    for (const secret of [
      ...token.split('.'),
      'marker-person',
      'marker-client',
      'tenant-a',
      'cases:read',
    ]) {
      expect(seenByModel(product)).not.toContain(secret);
    }
  });
});
