import { randomUUID } from 'node:crypto';
import type {
  Answer,
  ArticleInput,
  Case,
  CaseInput,
  ChangeRequest,
  ChangeRequestInput,
  Question,
  ToolResult,
} from '@countersign/contracts';
import type { ChatRequest } from '@countersign/testing';
import type { Who } from './accounts.ts';
import type { TestProduct } from './test-product.ts';

export const uniqueId = (prefix: string) => `${prefix}-x${randomUUID().slice(0, 6)}`;

/** An open case with a customer of its own, who has one charge of 100.00 EUR called `ch1`. */
export async function newCase(
  product: TestProduct,
  input: CaseInput = {},
  admin: Who = 'admin-a',
): Promise<Case> {
  const id = input.id ?? uniqueId('T');
  const customer = {
    name: 'Test Customer',
    email: `${id.toLowerCase()}@example.com`,
    charges: [{ id: 'ch1', amount: '100.00', currency: 'EUR' }],
  };
  const response = await (
    await product.as(admin)
  )
    .put(`/api/cases/${id}`)
    .send({ subject: 'A test case', customer, ...input })
    .expect(200);
  return response.body as Case;
}

export async function newArticle(
  product: TestProduct,
  input: ArticleInput,
  admin: Who = 'admin-a',
): Promise<string> {
  const id = input.id ?? uniqueId('KB');
  await (
    await product.as(admin)
  )
    .put(`/api/articles/${id}`)
    .send({ title: 'Note', audience: 'public', ...input })
    .expect(200);
  return id;
}

export async function file(
  product: TestProduct,
  who: Who,
  input: Partial<ChangeRequestInput> & { caseId: string },
) {
  const defaults = input.kind ? {} : { kind: 'case.update', payload: { status: 'closed' } };
  const response = await (
    await product.as(who)
  )
    .post('/api/change-requests')
    .send({ description: 'For a test', ...defaults, ...input })
    .expect(201);
  return response.body as ChangeRequest;
}

export const approve = async (
  product: TestProduct,
  who: Who,
  { id, digest }: Pick<ChangeRequest, 'id' | 'digest'>,
) => (await product.as(who)).post(`/api/change-requests/${id}/approve`).send({ digest });

export async function ask(
  product: TestProduct,
  who: Who,
  body: Partial<Question> = {},
): Promise<Answer> {
  const response = await (
    await product.as(who)
  )
    .post('/assistant')
    .send({ question: 'Please help', ...body })
    .expect(200);
  return response.body as Answer;
}

/** A scripted reply that calls one tool. */
export const calls = (name: string, args: object | string) => ({
  toolCalls: [{ name, arguments: args }],
});

export const toolResultsIn = (request: ChatRequest | undefined): ToolResult[] =>
  (request?.messages ?? [])
    .filter(({ role }) => role === 'tool')
    .map(({ content }) => JSON.parse(content as string) as ToolResult);

/** Has the model make one call. Gives the answer, what the model got back, and the call's audit events. */
export async function attempt(
  product: TestProduct,
  who: Who,
  name: string,
  args: object | string,
  body: Partial<Question> = {},
) {
  const { tenantId } = product.caller(who);
  let briefed = 0n;
  product.model.script(
    async () => {
      briefed = await product.lastEventId(tenantId);
      return calls(name, args);
    },
    { text: 'Done.' },
  );
  const { result: answer, events } = await product.audited(() => ask(product, who, body), tenantId);
  return {
    answer,
    result: toolResultsIn(product.model.requests.at(-1)).at(-1),
    events: events.filter(({ id, channel }) => channel === 'assistant' && id > briefed),
  };
}

export const instructionsIn = (request: ChatRequest | undefined) =>
  request?.messages[0]?.content as string;

/** Empty when the request holds none. */
export const briefingIn = (request: ChatRequest | undefined) =>
  request?.messages
    .filter(({ role }) => role === 'user')
    .map(({ content }) => /^<briefing [^]*<\/briefing>/.exec(content as string)?.[0])
    .find(Boolean) ?? '';

export const offeredIn = (request: ChatRequest | undefined) =>
  (request?.tools ?? []).map((tool) => tool.function.name);

/** All that the model server has been sent during this test, headers included. */
export const seenByModel = (product: TestProduct) => JSON.stringify(product.model.requests);
