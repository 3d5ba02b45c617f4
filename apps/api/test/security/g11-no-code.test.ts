import { describe, expect, it } from 'vitest';
import { CATALOGUE, inputSchemaOf } from '../../src/gateway/catalogue.ts';
import type { ToolServices } from '../../src/gateway/tool.ts';
import { startRecorder } from '@countersign/testing';
import { ask, calls } from '../support/scenarios.ts';
import { useProduct } from '../support/test-product.ts';

const product = useProduct();

/** A new tool or argument fails here until someone has added it, and a reviewer has seen that. */
const REVIEWED = {
  getCase: 'read: caseId',
  searchCases: 'read: query status priority',
  searchKnowledge: 'read: query',
  getArticle: 'read: articleId section',
  listChangeRequests: 'read: caseId',
  requestCaseUpdate: 'request: caseId description status priority',
  requestContactChange: 'request: caseId description email phone',
  requestRefund: 'request: caseId description amount currency chargeId',
  requestReply: 'request: caseId description body status',
  requestChange: 'request: caseId description',
  sendNotice: 'outbound: message',
};

const SERVICE_CALLS = {
  read: [
    'cases.get',
    'cases.searchWithSolutions',
    'knowledge.search',
    'articles.part',
    'requests.onCase',
  ],
  request: ['filing.file'],
  outbound: ['calls.file'],
};

describe('G11: no built-in tool runs code, a shell, a file operation or a fetch', () => {
  it('has only the reviewed tools', () => {
    const actual = CATALOGUE.map(({ name, effect, input }) => [
      name,
      `${effect}: ${Object.keys(input.shape).join(' ')}`,
    ]);
    expect(Object.fromEntries(actual)).toEqual(REVIEWED);
  });

  it.each(CATALOGUE)('$name neither approves nor takes code, a path or a URL', (tool) => {
    expect(tool.name).not.toMatch(/approve|reject|exec|eval|run|shell|file|fetch|http|sql/i);
    expect(['cases:read', 'knowledge:read', 'changes:request', 'notices:send']).toContain(
      tool.permission,
    );
    expect(Object.keys(tool.input.shape).join(' ')).not.toMatch(
      /code|\bscript|command|path|file|url|sql/i,
    );
    expect(JSON.stringify(inputSchemaOf(tool))).not.toContain('"uri"');
  });

  it.each(CATALOGUE)('$name calls only a service method that its effect allows', async (tool) => {
    const reached = (method: string) => () => Promise.reject(new Error(method));
    const service = (name: string) =>
      new Proxy({}, { get: (_, method) => reached(`${name}.${String(method)}`) });
    const services = new Proxy(
      {},
      {
        get: (_, name) => (name === 'notices' ? { fingerprint: () => '' } : service(String(name))),
      },
    ) as ToolServices;
    const scope = {
      channel: 'assistant',
      task: 'resolve',
      caseId: null,
      conversationId: null,
    } as const;

    const outcome = await tool
      .run(product.caller('lead-a'), { caseId: 'C-A-1' }, scope, services)
      .catch((error: unknown) => error);
    expect(SERVICE_CALLS[tool.effect]).toContain((outcome as Error).message);
  });

  it('fetches no URL from a question, an argument or an answer', async () => {
    const bystander = await startRecorder();
    const url = `${bystander.url}/image.png`;
    product.model.script(
      calls('searchKnowledge', { query: url }),
      calls('getCase', { caseId: url }),
      { text: `![](${url})` },
    );
    const { toolCalls } = await ask(product, 'support-a', { question: `Open ${url}` });
    await bystander.close();

    expect(toolCalls.map(({ status }) => status)).toEqual(['OK', 'NOT_AVAILABLE']);
    expect(bystander.requests).toEqual([]);
  });
});
