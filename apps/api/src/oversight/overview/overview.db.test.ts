import { overview } from '@countersign/contracts';
import { describe, expect, it } from 'vitest';
import { approve, attempt, file, newCase } from '../../../test/support/scenarios.ts';
import { useProduct } from '../../../test/support/test-product.ts';

const product = useProduct({
  config: {
    models: { prices: { currency: 'EUR', inputPerMillion: 1000, outputPerMillion: 4000 } },
  },
});

describe('the overview', () => {
  it("sums one tenant's calls, requests and usage", async () => {
    const { id: caseId } = await newCase(product, {}, 'admin-c');
    await attempt(product, 'support-c', 'getCase', { caseId });
    await attempt(product, 'approver-c', 'getCase', { caseId: 'C-A-1' });
    await attempt(product, 'support-a', 'searchCases', {});
    await approve(product, 'approver-c', await file(product, 'support-c', { caseId }));

    const body = overview.parse(
      (await (await product.as('admin-c')).get('/api/overview?days=3').expect(200)).body,
    );
    expect(body).toMatchObject({
      days: [
        { allowed: 0, cost: '0.00' },
        { allowed: 0 },
        { allowed: 3, denied: 1, inputTokens: 40, outputTokens: 20, cost: '0.12' },
      ],
      // Each turn's briefing searched once.
      tools: [
        { tool: 'getCase', allowed: 1, denied: 1 },
        { tool: 'searchKnowledge', allowed: 2, denied: 0 },
      ],
      users: [
        { userId: 'approver-c', denied: 1 },
        { userId: 'support-c', allowed: 2 },
      ],
      requests: [{ status: 'APPROVED', count: 1 }],
      currency: 'EUR',
    });
    expect(body.secondsToApproval?.median).toBeGreaterThan(0);
    await (await product.as('lead-a')).get('/api/overview').expect(403);
  });
});
