import supertest from 'supertest';
import { afterEach, describe, expect, it } from 'vitest';
import {
  BEFORE_ALL,
  CHAIN_START,
  eventsAfter,
  hashOf,
} from '../../src/oversight/audit/chain/seal.ts';
import { mcpToken } from '../mcp/clients.ts';
import { clientFor } from '../support/accounts.ts';
import { ask, attempt, file, newCase } from '../support/scenarios.ts';
import { TestChain } from '../support/test-chain.ts';
import { useProduct } from '../support/test-product.ts';

const product = useProduct();

// Every sweep visits every registered tenant, so each chain left behind would slow the next test.
afterEach(() => product.database.pool.query(`DELETE FROM tenants WHERE id LIKE 'chain-%'`));

async function withoutAuditLog(action: () => Promise<void>) {
  await product.database.pool.query('REVOKE INSERT ON audit_events FROM countersign_app');
  await action().finally(() =>
    product.database.pool.query('GRANT INSERT ON audit_events TO countersign_app'),
  );
}

describe('G12: every authenticated attempt is audited, and what cannot be audited does not happen', () => {
  it('leaves one event for a request to any route', async () => {
    const { body } = await supertest(product.url).get('/api/openapi.json');
    const clients = {
      api: await product.as('lead-a'),
      mcp: clientFor(product.url, await mcpToken(product, 'lead-a')),
    };
    for (const [path, methods] of Object.entries<Record<string, { security?: unknown }>>(
      body.paths,
    )) {
      for (const [method, { security }] of Object.entries(methods)) {
        const channel = path === '/mcp' ? 'mcp' : 'api';
        // GET and DELETE there only answer 405, as a part of every client's handshake.
        if (security || (channel === 'mcp' && method !== 'post')) continue;
        const { events } = await product.audited(() =>
          clients[channel][method as 'get'](path.replace(/\{\w+\}/g, 'C-A-1')),
        );
        expect(events, `${method} ${path}`).toMatchObject([
          { userId: 'lead-a', channel, client: 'tests' },
        ]);
      }
    }
  });

  it("leaves one event for each of a turn's calls, under one trace", async () => {
    product.model.script({
      toolCalls: [
        { name: 'getCase', arguments: { caseId: 'C-A-1' } },
        { name: 'getCase', arguments: { caseId: 'C-B-1' } },
        { name: 'dropTables', arguments: {} },
        { name: 'searchCases', arguments: { status: 'any' } },
      ],
    });
    const { result, events } = await product.audited(() =>
      ask(product, 'support-a', { question: 'Hello' }),
    );
    expect(events.map(({ action, tool, outcome }) => [action, tool, outcome])).toEqual([
      ['assistant.ask', null, 'success'],
      ['article.search', 'searchKnowledge', 'success'],
      ['case.read', 'getCase', 'success'],
      ['case.read', 'getCase', 'denied'],
      ['tool.call', 'dropTables', 'denied'],
      ['tool.call', 'searchCases', 'denied'],
    ]);
    expect(new Set(events.map(({ traceId }) => traceId)).size).toBe(1);
    expect(events[1]?.conversationId).toBe(result.conversationId);
  });

  it.each(['The customer lives in the red house', '4111111111111111', 'someone@example.com'])(
    'hashes %s when it is passed as an id',
    async (text) => {
      const { events } = await attempt(product, 'support-a', 'getCase', { caseId: text });
      expect(events[0]?.objectId).toMatch(/^hash:[\da-f]{16}$/);
      expect((await attempt(product, 'support-a', text, {})).events[0]?.tool).toMatch(/^hash:/);
    },
  );

  it("shows an auditor their own tenant's events only", async () => {
    await (await product.as('support-b')).get('/api/cases/C-A-2').expect(404);
    await (await product.as('viewer-a')).get('/api/cases/C-B-1').expect(404);
    const admin = await product.as('admin-a');

    expect((await admin.get('/api/audit-events?userId=support-b')).body.items).toEqual([]);
    const { body } = await admin.get(
      '/api/audit-events?userId=viewer-a&allowed=false&objectId=C-B-1',
    );
    expect(body.items).toMatchObject([
      { tenantId: 'tenant-a', action: 'case.read', allowed: false, reason: 'not_available' },
    ]);
  });

  it('lets the application neither change nor delete an event', async () => {
    await expect(
      product.inTenant((tx) => tx.auditEvent.updateMany({ data: { outcome: 'success' } })),
    ).rejects.toThrow(/permission denied/);
    await expect(product.inTenant((tx) => tx.auditEvent.deleteMany())).rejects.toThrow(
      /permission denied/,
    );
  });

  it.each([
    'UPDATE audit_seals SET hash = hash',
    'DELETE FROM audit_seals',
    'DELETE FROM audit_heads',
    'TRUNCATE audit_seals',
    'TRUNCATE audit_events',
  ])('refuses the application %s', async (sql) => {
    await expect(product.inTenant((tx) => tx.$executeRawUnsafe(sql))).rejects.toThrow(
      /permission denied/,
    );
  });

  it('seals events unasked, and logs the head', async () => {
    const chain = new TestChain(product);
    await chain.write(3);
    await expect.poll(() => chain.lag(), { timeout: 30_000 }).toBe(0);
    const { head, ...result } = await chain.verify();
    expect(result).toEqual({ valid: true, sealed: 3, unsealed: 0 });
    await expect.poll(() => product.logLines.join('')).toContain(`"head":"${String(head)}"`);
  });

  // $3 is the id of the third of five events, which is always the first to be harmed.
  it.each([
    ['edits an event', 'altered', `UPDATE audit_events SET outcome = 'denied' WHERE id = $3`],
    ['deletes an event', 'event_missing', 'DELETE FROM audit_events WHERE id = $3'],
    [
      'swaps two events',
      'altered',
      `UPDATE audit_events SET id = -id WHERE id IN ($3, $4);
       UPDATE audit_events SET id = $3 + $4 + id WHERE id < 0`,
    ],
    [
      'swaps two seals',
      'inserted',
      `UPDATE audit_seals SET sequence = -sequence WHERE sequence IN (3, 4);
       UPDATE audit_seals SET sequence = 7 + sequence WHERE sequence < 0`,
    ],
    ['edits a hash', 'altered', 'UPDATE audit_seals SET hash = reverse(hash) WHERE sequence = 3'],
    ['edits a signature', 'altered', `UPDATE audit_seals SET signature = '' WHERE sequence = 3`],
    ['edits a key id', 'altered', `UPDATE audit_seals SET key_id = 'lost' WHERE sequence = 3`],
    ['repoints a seal', 'altered', 'UPDATE audit_seals SET event_id = $2 WHERE sequence = 3'],
    ['deletes a seal', 'seal_missing', 'DELETE FROM audit_seals WHERE sequence = 3'],
    ['deletes the last seals', 'seal_missing', 'DELETE FROM audit_seals WHERE sequence >= 3'],
  ])('shows where the database owner %s, also after more sealing', async (_, fault, sql) => {
    const chain = new TestChain(product);
    const ids = await chain.sealed(5);
    await chain.asOwner(sql.replace(/\$(\d)/g, (_match, place) => String(ids[Number(place) - 1])));
    const broken = { valid: false, fault, firstBroken: ids[2] };
    expect(await chain.verify()).toMatchObject(broken);
    await chain.sealed(1);
    expect(await chain.verify()).toMatchObject(broken);
  });

  it('shows the very event where the database owner edits it and recomputes its hash', async () => {
    const chain = new TestChain(product);
    const [id] = await chain.sealed(2);
    await chain.asOwner(`UPDATE audit_events SET outcome = 'denied' WHERE id = ${String(id)}`);
    const hash = await chain.inTenant(async (tx) => {
      const [event] = await eventsAfter(tx, BEFORE_ALL, 1);
      const { keyId, signature } = await tx.auditSeal.findFirstOrThrow({ where: { sequence: 1 } });
      return hashOf(CHAIN_START, event!, keyId, signature);
    });
    await chain.asOwner(`UPDATE audit_seals SET hash = '${hash}' WHERE sequence = 1`);
    expect(await chain.verify()).toMatchObject({ valid: false, fault: 'altered', firstBroken: id });
  });

  it('covers every column of an event', async () => {
    const { rows } = await product.database.pool.query<{ name: string; type: string }>(`
      SELECT column_name AS name, udt_name AS type FROM information_schema.columns
      WHERE table_name = 'audit_events' AND column_name NOT IN ('tenant_id', 'id')`);
    expect(rows.length).toBeGreaterThan(10);
    const others: Record<string, string> = {
      timestamptz: `at + interval '1 millisecond'`,
      channel: `'mcp'`,
      audit_outcome: `'failed'`,
    };
    const columns = rows.map((row) => ({ ...row, chain: new TestChain(product) }));
    for (const { chain } of columns) await chain.write(1);
    // The sweep that seals a later event seals all of those too.
    await new TestChain(product).sealed(1);
    for (const { name, type, chain } of columns) {
      const [id] = await chain.eventIds();
      await chain.asOwner(
        `UPDATE audit_events SET ${name} = ${others[type] ?? `''`} WHERE id = ${String(id)}`,
      );
      expect(await chain.verify(), name).toMatchObject({ valid: false, firstBroken: id });
    }
  });

  it('shows an event planted among the sealed ones, or before them', async () => {
    const chain = new TestChain(product);
    await chain.sealed(2);
    const [gap] = await new TestChain(product).write(1);
    await chain.sealed(2);
    for (const id of [String(gap), '-1']) {
      await chain.plant(id, 'now()');
      await chain.seal();
      expect(await chain.verify()).toMatchObject({ fault: 'inserted', firstBroken: id });
    }
  });

  it('shows a new event that is dated in the past', async () => {
    const chain = new TestChain(product);
    await chain.sealed(2);
    await chain.plant('DEFAULT', `now() - interval '1 day'`);
    await chain.seal();
    const firstBroken = (await chain.eventIds())[2];
    expect(await chain.verify()).toMatchObject({ valid: false, fault: 'backdated', firstBroken });
  });

  it('returns nothing and changes nothing when the event cannot be written', async () => {
    const { id } = await newCase(product, { subject: 'The heron case' });
    const request = await file(product, 'support-a', { caseId: id });
    const client = await product.as('lead-a');
    const before = await product.records();

    await withoutAuditLog(async () => {
      const read = await client.get(`/api/cases/${id}`);
      expect([read.status, read.text.includes('heron')]).toEqual([503, false]);
      expect((await client.patch(`/api/cases/${id}`).send({ status: 'solved' })).status).toBe(503);
      expect(
        (
          await client
            .post(`/api/change-requests/${request.id}/approve`)
            .send({ digest: request.digest })
        ).status,
      ).toBe(503);
      expect((await client.post('/assistant').send({ question: 'Hello' })).status).toBe(503);
    });
    expect(product.model.requests).toEqual([]);
    expect(await product.records()).toEqual(before);
  });

  it('rolls back a step that fails midway, and still audits the attempt', async () => {
    const before = await product.records();
    const admin = await product.as('admin-a');
    const input = {
      subject: 'Half done',
      customer: { name: 'Renamed' },
      messages: [{ id: 'has-no-body' }],
    };
    const { result, events } = await product.audited(() =>
      admin.put('/api/cases/C-A-1').send(input),
    );

    expect(result.status).toBe(400);
    expect(events).toMatchObject([{ action: 'case.put', objectId: 'C-A-1', outcome: 'denied' }]);
    expect(await product.records()).toEqual(before);
  });
});
