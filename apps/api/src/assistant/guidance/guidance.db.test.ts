import { REFERENCE_PATTERN } from '@countersign/contracts';
import type { ChatRequest } from '@countersign/testing';
import { expect, it } from 'vitest';
import { ask, calls, instructionsIn, newCase } from '../../../test/support/scenarios.ts';
import { useProduct } from '../../../test/support/test-product.ts';

const product = useProduct();
const put = async (body: object, who = 'admin-a') =>
  (await product.as(who)).put('/api/guidance').send(body);
const referenceIn = (request: ChatRequest) => instructionsIn(request).match(REFERENCE_PATTERN)?.[0];

it('keeps each version, merges, and refuses to overwrite a newer one', async () => {
  const read = async () => (await (await product.as('support-c')).get('/api/guidance')).body;
  expect(await read()).toEqual({ company: '', text: '', version: 0 });
  const first = { company: 'Acme', text: 'Be warm', version: 0 };
  const { result, events } = await product.audited(() => put(first, 'admin-c'), 'tenant-c');
  expect(result.body).toMatchObject({ version: 1, updatedBy: { id: 'admin-c' } });
  expect(events).toMatchObject([{ action: 'guidance.put', objectId: 'v1' }]);

  expect((await put(first, 'admin-c')).body.version).toBe(1);
  expect((await put({ text: 'Be cold', version: 0 }, 'admin-c')).body.code).toBe('STALE');
  expect((await put({ text: 'x'.repeat(8001) }, 'admin-c')).status).toBe(400);
  await put({ text: null }, 'admin-c');
  expect(await read()).toMatchObject({ company: 'Acme', text: '', version: 2 });
  expect(await product.inTenant((tx) => tx.guidance.count(), 'tenant-c')).toBe(2);
});

it("lets a reply carry the team's own address, which the model never sees", async () => {
  await put({ company: 'Acme', text: 'End with help@acme.example' });
  const { id: caseId } = await newCase(product);
  product.model.script((request) =>
    calls('requestReply', {
      caseId,
      description: 'Asked',
      body: `Write to ${referenceIn(request)}`,
    }),
  );
  const { changeRequests } = await ask(product, 'support-a', { task: 'reply', caseId });

  expect(instructionsIn(product.model.requests[0])).toMatch(/Company: "Acme"[^]*End with \[email:/);
  expect(changeRequests[0]?.payload).toEqual({ body: 'Write to help@acme.example' });
});

it('tries unsaved guidance on a case, and keeps and files nothing', async () => {
  const { version } = (await put({ company: 'Acme', text: 'Saved words' })).body;
  const admin = await product.as({
    id: 'owner',
    permissions: ['security:manage', 'cases:read', 'changes:request', 'pii:read'],
  });
  product.model.script(
    calls('requestReply', { caseId: 'C-A-1', description: 'x', body: 'x' }),
    (request) => ({
      text: `Ring ${referenceIn(request)}`,
    }),
  );
  const trial = { text: 'Offer +34 612 345 600', caseId: 'C-A-1' };
  const { body } = await admin.post('/api/guidance/trial').send(trial).expect(200);

  expect(instructionsIn(product.model.requests[0])).toMatch(/"Acme"[^]*Offer \[phone:/);
  expect(instructionsIn(product.model.requests[0])).not.toContain('Saved words');
  expect(body.values).toEqual({ [body.answer.slice(5)]: '+34 612 345 600' });
  expect((await admin.get('/api/guidance')).body.version).toBe(version);
  expect((await admin.get('/api/conversations')).body.items).toEqual([]);
  expect((await admin.get('/api/change-requests?view=mine')).body.items).toEqual([]);
  await admin.post('/api/guidance/trial').send({ caseId: 'C-A-4' }).expect(404);
});
