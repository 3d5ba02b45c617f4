import {
  ask,
  button,
  casePane,
  cutShort,
  questionsFrom,
  replyBox,
  scriptedTest as test,
  transcript,
} from './chat/screen.ts';
import { apiAs, expect, expectAccessible, signIn } from './support/index.ts';

const SEAL = 'Replace the rubber seal under the samovar lid, and tighten the brass hinge.';

test('what an answer used is set apart from what was only read', async ({
  page,
  product,
  model,
}) => {
  const admin = await apiAs(product, 'admin-c');
  for (const [id, title, body] of [
    ['seal', 'Samovar lid leaks', SEAL],
    [
      'paint',
      'Samovar lid colours',
      'A samovar lid that leaks comes in green, ochre or violet enamel.',
    ],
  ] as const)
    await admin.put(`/api/articles/${id}`, {
      title,
      body,
      audience: 'public',
      url: `https://help.example/${id}`,
    });
  await admin.put('/api/cases/201', {
    subject: 'The samovar lid leaks',
    url: 'https://desk.example/t/201',
    messages: ['customer', 'agent', 'other'].map((role) => ({
      id: role,
      role,
      author: 'Kim',
      body: 'Hello',
      public: true,
    })),
  });
  const spoken = Promise.withResolvers<undefined>();
  model.script(() => spoken.promise.then(() => ({ text: `Hello,\n\n${SEAL}` })), { text: SEAL });
  const pane = casePane(page);
  await signIn(page, 'support-c', '/cases/201');
  await expect(pane.getByRole('listitem')).toContainText(['Customer', 'Agent', 'Someone else']);
  await expect(
    pane.getByRole('link', { name: 'Open in the helpdesk (desk.example)' }),
  ).toHaveAttribute('rel', 'noopener noreferrer');

  await button(page, 'Draft a reply').dblclick();
  await expect(pane).toContainText('Still waiting for the model');
  await expectAccessible(page);
  spoken.resolve(undefined);
  await expect(replyBox(page)).toHaveValue(/brass hinge/);
  expect(model.requests).toHaveLength(1);
  await ask(page, 'Why does the samovar lid leak?');
  await expect(transcript(page)).toContainText('Also read');
  await expectAccessible(page);

  await page.reload();
  for (const place of [pane, transcript(page)]) {
    const unused = place.getByRole('link', { name: 'Samovar lid colours' });
    await expect(place.getByRole('list', { name: 'Sources' })).toContainText('Samovar lid leaks');
    await expect(unused).toBeHidden();
    await place.getByText('Also read').click();
    await expect(unused).toBeVisible();
  }
  await pane.getByRole('link', { name: 'Samovar lid leaks' }).click();
  await expect(page.getByRole('link', { name: /^Open the published page/ })).toHaveAttribute(
    'href',
    'https://help.example/seal',
  );
});

for (const [finish, reason] of [
  ['length', 'length limit'],
  ['content_filter', 'content filter'],
  [undefined, 'broke off'],
] as const) {
  test(`text cut short (${reason}) is marked, and is no finished draft`, async ({
    page,
    product,
    model,
  }) => {
    const HALF = 'You must not refund the';
    const asked = questionsFrom(page);
    await (await apiAs(product, 'admin-c')).put('/api/cases/202', { subject: 'Refund' });
    model.script(cutShort(HALF, finish), cutShort(HALF, finish));
    await signIn(page, 'support-c', '/cases/202');
    await ask(page, 'May I refund it?');
    await expect(transcript(page)).toContainText(reason);
    await button(page, 'Reply').click();
    await replyBox(page).fill('My own words');
    await button(page, 'Draft a reply').click();
    await expect(casePane(page)).toContainText(reason);
    await expectAccessible(page);

    await page.reload();
    for (const place of [transcript(page), casePane(page)]) {
      await expect(place).toContainText(HALF);
      await expect(place).toContainText(reason);
    }
    await expect(replyBox(page)).toHaveValue('My own words');
    await button(page, 'Finish it myself').click();
    await expect(replyBox(page)).toHaveValue(HALF);
    for (const name of ['Send reply', 'Get approval', 'Copy'])
      await expect(button(page, name)).toBeDisabled();
    await replyBox(page).fill(`${HALF} deposit twice.`);
    await expect(button(page, 'Send reply')).toBeEnabled();
    await button(page, 'Bring back the previous text').click();
    await expect(replyBox(page)).toHaveValue('My own words');
    expect(asked).toHaveLength(2);
  });
}

test('a draft whose connection is lost halfway leaves the editor alone', async ({
  page,
  model,
}) => {
  await page.route('**/assistant/stream', async (route) => {
    const response = await route.fetch();
    const whole = await response.text();
    await route.fulfill({
      response,
      body: whole.slice(0, whole.indexOf('data: {"type":"data-turn"')),
    });
  });
  model.script({ text: 'We will not' });
  await signIn(page, 'support-a', '/cases/C-A-3');
  await button(page, 'Draft a reply').click();
  await expect(casePane(page)).toContainText(/Incomplete.*We will not/);
  await expect(replyBox(page)).toHaveValue('');
  await expect(button(page, 'Send reply')).toBeDisabled();
});

test('an upload and a draft both say that an article is internal, until it is published', async ({
  page,
  context,
  product,
  model,
}) => {
  await (await apiAs(product, 'admin-c')).put('/api/cases/203', { subject: 'My theremin hums' });
  const admin = await context.newPage();
  await signIn(admin, 'admin-c', '/admin/articles/upload');
  await admin.getByLabel('Drop documents').setInputFiles({
    name: 'hum.md',
    mimeType: 'text/markdown',
    buffer: Buffer.from(
      '---\nurl: https://help.example/hum\n---\n# A theremin that hums\n\nEarth the antenna.',
    ),
  });
  await expect(admin.getByText('1 article is internal')).toBeVisible();
  await expectAccessible(admin);

  await signIn(page, 'support-c', '/cases/203');
  await button(page, 'Draft a reply').click();
  const note = casePane(page).getByRole('status').filter({ hasText: 'internal' });
  await expect(note).toContainText(/A theremin that hums.*--audience public/);
  expect(JSON.stringify(model.requests)).not.toContain('antenna');
  await expectAccessible(page);

  await admin.getByRole('link', { name: 'A theremin that hums' }).click();
  await expect(admin.getByLabel('Web address')).toHaveValue('https://help.example/hum');
  await admin.getByLabel('Web address').clear();
  await admin.getByLabel('Audience').selectOption('public');
  await button(admin, 'Save').click();
  await expect(admin.getByRole('link', { name: /^Open the published/ })).toBeHidden();
  await expect(admin.getByText('Saved', { exact: true })).toBeVisible();

  model.script({ text: 'For a theremin that hums: earth the antenna.' });
  await button(page, 'Draft a reply').click();
  await expect(replyBox(page)).toHaveValue(/antenna/);
  await expect(note).toBeHidden();
  expect(JSON.stringify(model.requests.at(-1))).toContain('Earth the antenna');
});
