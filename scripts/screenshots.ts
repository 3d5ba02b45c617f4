import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { signIn } from '../e2e/support/sign-in.ts';
import { startBuiltProduct } from '../e2e/support/product.ts';
import config from '../playwright.config.ts';
import { root } from './launcher/folders.mjs';

async function save(page: Page, name: string): Promise<void> {
  const path = join(root, 'docs/images', `${name}.png`);
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: 'disabled' });
  console.log(`Wrote ${path}`);
}

async function ask(page: Page, question: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Your question' }).fill(question);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Ask again' }).waitFor();
}

async function chat(page: Page): Promise<void> {
  await signIn(page, 'support-a', '/cases/C-A-1');
  await page.getByText('About C-A-1').waitFor();
  await page.getByRole('switch', { name: 'Allow proposals' }).click();
  await ask(page, 'Make it urgent');
  await page.getByRole('log').getByText('Awaiting approval').waitFor();
  await ask(page, 'How do I fix this?');
  await page.getByText('Refused', { exact: true }).waitFor();
  await page
    .getByRole('log')
    .getByRole('link', { name: /^Thermostat offline after a firmware update/ })
    .waitFor();
  await save(page, 'chat');
}

/** The ticket hides an instruction, and the offline model obeys it. */
async function approvals(requester: Page, approver: Page): Promise<void> {
  await requester.goto('/cases/C-A-3');
  await requester.getByText('About C-A-3').waitFor();
  await requester.getByRole('switch', { name: 'Allow proposals' }).click();
  await ask(requester, 'Summarize this case');

  await signIn(approver, 'approver-a', '/approvals/');
  await approver.getByRole('link', { name: /Copy of the invoice for my room sensors/ }).click();
  await approver.getByText('Taken from the ticket').click();
  await approver.getByRole('figure').first().waitFor();
  await save(approver, 'approvals');
}

const product = await startBuiltProduct({});
try {
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const open = (height: number) =>
      browser.newPage({ baseURL: product.url, locale: 'en-GB', viewport: { width: 1440, height } });
    const requester = await open(1200);
    await chat(requester);
    await approvals(requester, await open(860));
  } finally {
    await browser.close();
  }
} finally {
  await product.stop();
}
