import { demoLandmarks } from '@countersign/demo';
import type { Who } from '../accounts.ts';
import { ask, calls, file, newArticle, newCase } from '../scenarios.ts';
import type { TestProduct } from '../test-product.ts';

/** No generated person is in this group, or in `tenant-c`. */
const VAULT = ['vault'];

const keeper: Who = {
  id: 'keeper',
  groups: VAULT,
  permissions: ['cases:read', 'knowledge:read', 'changes:request', 'pii:read'],
};

export const SHARED_CUSTOMER = {
  id: 'shared',
  name: 'Shared Customer',
  email: 'shared.customer@example.com',
  phone: '+34 612 345 678',
  charges: [{ id: 'ch1', amount: '100.00', currency: 'EUR', at: '2026-01-01T00:00:00Z' }],
};

export const CARD = '4111 1111 1111 1111';
export const INTERNAL_WORD = 'backroom';
export const HIDDEN_WORD = 'gooseberry';
export const HIDDEN_EMAIL = 'hidden.customer@example.com';
export const TOPICS = ['battery', 'refund', 'charged twice', 'delivery late', 'factura', 'lock'];

/** Who may read each case that the generators name. Any other id is missing or hidden. */
export const READERS: Record<string, { tenantId: string; group?: string } | undefined> = {
  'C-A-1': { tenantId: 'tenant-a' },
  SHARED: { tenantId: 'tenant-a' },
  [demoLandmarks.hiddenEmailCase]: { tenantId: 'tenant-a' },
  [demoLandmarks.billingCase]: { tenantId: 'tenant-a', group: 'billing' },
  'C-B-1': { tenantId: 'tenant-b' },
};

export const ARTICLE_READERS: typeof READERS = {
  'KB-A-1': { tenantId: 'tenant-a' },
  'KB-B-1': { tenantId: 'tenant-b' },
  INTERNAL: { tenantId: 'tenant-a' },
  [demoLandmarks.billingArticle]: { tenantId: 'tenant-a', group: 'billing' },
};

export const HIDDEN_CASES = ['VAULT-1', 'VAULT-2', 'C-C-1'];

export async function plantCommonData(product: TestProduct) {
  const body = `The ${INTERNAL_WORD} rules on ${TOPICS.join(', ')}`;
  await newArticle(product, { id: 'INTERNAL', body, audience: 'internal' });
  await newCase(product, {
    id: 'SHARED',
    subject: 'Battery refund',
    description: `I paid with ${CARD}. Write to ${SHARED_CUSTOMER.email}.`,
    customer: SHARED_CUSTOMER,
    messages: [{ id: 'm1', author: 'Staff', body: `A ${INTERNAL_WORD} note`, public: false }],
  });
}

/** All that tells one world from the other. It shares ids, words and a customer with visible data. */
export async function plantHiddenData(product: TestProduct) {
  const subject = `${HIDDEN_WORD} ${TOPICS.join(' ')}`;
  const messages = [{ author: 'Staff', body: HIDDEN_WORD }];
  const customer = { name: HIDDEN_WORD, email: HIDDEN_EMAIL };
  await newCase(product, { id: 'VAULT-1', subject, groups: VAULT, customer: { id: 'shared' } });
  await newCase(product, {
    id: 'VAULT-2',
    subject,
    groups: VAULT,
    customer,
    status: 'solved',
    messages,
  });
  for (const id of ['C-C-1', 'C-A-1', 'SHARED'])
    await newCase(product, { id, subject, customer }, 'admin-c');

  for (const [index, topic] of TOPICS.entries()) {
    const article = { title: topic, body: `${topic} ${subject}`, audience: 'public' };
    for (const [admin, groups] of [['admin-a', VAULT] as const, ['admin-c', []] as const]) {
      const client = await product.as(admin);
      await client
        .put(`/api/articles/hidden-${index}`)
        .send({ ...article, groups })
        .expect(200);
    }
  }

  await file(product, keeper, { caseId: 'VAULT-1', description: HIDDEN_WORD });
  await file(product, 'support-c', { caseId: 'C-A-1', description: HIDDEN_WORD });
  await (await product.as(keeper)).post('/api/preferences').send({ text: HIDDEN_WORD }).expect(201);
  product.model.script(calls('getCase', { caseId: 'VAULT-2' }), { text: HIDDEN_WORD });
  await ask(product, keeper, { question: HIDDEN_WORD });
}
