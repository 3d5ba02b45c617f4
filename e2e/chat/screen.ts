import type { Page } from '@playwright/test';
import { startModelServer, type ModelServer } from '../../packages/testing/src/index.ts';
import { expect, test } from '../support/index.ts';

/** Runs the product against a model server whose replies each test writes. */
export const scriptedTest = test.extend<{ freshScript: undefined }, { model: ModelServer }>({
  model: [
    async ({}, use) => {
      const model = await startModelServer();
      await use(model);
      await model.close();
    },
    { scope: 'worker' },
  ],
  productOptions: [
    ({ model }, use) =>
      use({ env: { MODEL: 'scripted', OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'test' } }),
    { scope: 'worker' },
  ],
  freshScript: [
    ({ model }, use) => {
      model.reset();
      return use(undefined);
    },
    { auto: true },
  ],
});

/** A model's reply that ends for this reason, or with none at all. */
export const cutShort = (content: string, reason: string | undefined) => ({
  chunks: [
    { choices: [{ index: 0, delta: { role: 'assistant', content } }] },
    ...(reason ? [{ choices: [{ index: 0, delta: {}, finish_reason: reason }] }] : []),
  ],
});

export const questionBox = (page: Page) => page.getByRole('textbox', { name: 'Your question' });
export const transcript = (page: Page) => page.getByRole('log', { name: 'Transcript' });
export const casePane = (page: Page) => page.getByRole('region', { name: 'Case' });
export const replyBox = (page: Page) =>
  page.getByRole('textbox', { name: 'Reply to the customer' });
export const noteBox = (page: Page) => page.getByRole('textbox', { name: 'Internal note' });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export async function ask(page: Page, question: string) {
  await questionBox(page).fill(question);
  await expect(button(page, 'Send')).toBeEnabled();
  await questionBox(page).press('Enter');
}

/** The bodies of the questions that the page sends from now on. */
export function questionsFrom(page: Page): unknown[] {
  const bodies: unknown[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/assistant/stream')) bodies.push(request.postDataJSON());
  });
  return bodies;
}

/** Changes the tokens that the page holds, and returns them as they then are. */
export const changeTokens = (page: Page, tokens: object) =>
  page.evaluate((changes) => {
    const key = Object.keys(sessionStorage).find((name) => name.startsWith('oidc.user:')) ?? '';
    const user = {
      ...(JSON.parse(sessionStorage.getItem(key) ?? '') as { refresh_token: string }),
      ...changes,
    };
    sessionStorage.setItem(key, JSON.stringify(user));
    return user;
  }, tokens);
