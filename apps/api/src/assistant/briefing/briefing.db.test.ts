import { describe, expect, it } from 'vitest';
import {
  ask,
  attempt,
  briefingIn,
  calls,
  instructionsIn,
  newArticle,
  newCase,
  offeredIn,
  uniqueId,
} from '../../../test/support/scenarios.ts';
import { useProduct } from '../../../test/support/test-product.ts';

const product = useProduct();
const first = () => product.model.requests[0];
const draft = (caseId: string, question = 'Draft a reply') => ({
  task: 'reply' as const,
  caseId,
  question,
});

describe('a draft', () => {
  it('takes one call with no tools, which holds the case and the whole article', async () => {
    const body = `# Cause\nThe gecko lamp flickers when cold.\n# Cure\nWarm the bulb for ninety seconds.`;
    const url = 'https://help.example/gecko';
    const article = await newArticle(product, { title: 'Lamps', body, url });
    const unused = await newArticle(product, { body: 'A gecko lamp flickers prettily in shops.' });
    const { id } = await newCase(product, {
      subject: 'Gecko lamp flickers',
      customer: { name: 'Noor Aziz' },
      messages: [
        { author: 'Sam', body: 'Since when?', public: true },
        { author: 'Noor Aziz', body: 'Monday', public: true },
        { author: 'cc@example.com', body: 'Mine too', public: true },
      ],
    });
    product.model.script({ text: 'Hi, please warm the bulb for ninety seconds.' });
    const answer = await ask(product, 'support-a', draft(id));

    expect(product.model.requests).toHaveLength(1);
    expect(offeredIn(first())).toEqual([]);
    expect(briefingIn(first())).toContain(
      `<article id="${article}" title="Lamps" url="${url}">${body}<`,
    );
    expect(briefingIn(first())).toMatch(
      /"agent" name="Sam".*Since.*\n.*"customer".*Monday.*\n.*"other".*Mine/,
    );
    expect(instructionsIn(first())).toContain(new Date().toISOString().slice(0, 4));
    expect(instructionsIn(first())).toContain('"Sara Molina"');
    expect(answer.citations.map((each) => each.id)).toEqual(
      expect.arrayContaining([id, article, unused]),
    );
    expect(answer.usedSources.map((each) => each.id)).toEqual([article]);

    const stored = await (
      await product.as('support-a')
    ).get(`/api/conversations/${answer.conversationId}`);
    expect(stored.body.messages[1]).toMatchObject({
      citations: answer.citations,
      usedSources: answer.usedSources,
    });
  });

  it.each([
    ['axolotl', 'https://help.example/axolotl', true],
    ['capybara', undefined, false],
  ])('about the %s, whose url is %s, is told of links: %s', async (animal, url, told) => {
    await newArticle(product, { title: animal, body: `Feed the ${animal} daily.`, url });
    const { id } = await newCase(product, { subject: animal, description: animal });
    await ask(product, 'support-a', draft(id));
    expect(briefingIn(first())).toContain(`Feed the ${animal}`);
    expect(/\burl\b/.test(JSON.stringify(first()?.messages))).toBe(told);
    expect(JSON.stringify(first()?.messages).includes('that url')).toBe(told);
  });

  it('is refined on the same beginning, and then submitted', async () => {
    const { id } = await newCase(product);
    const { conversationId } = await ask(product, 'support-a', draft(id));
    await ask(product, 'support-a', { ...draft(id, 'Shorter'), conversationId });
    expect(product.model.requests[1]?.messages.slice(0, 2)).toEqual(first()?.messages);

    product.model.script(calls('requestReply', { caseId: id, description: 'Asked', body: 'Hi' }));
    const answer = await ask(product, 'support-a', {
      ...draft(id, 'Submit this reply'),
      conversationId,
    });
    expect(offeredIn(product.model.requests[2])).toContain('requestReply');
    expect(answer.changeRequests).toMatchObject([{ kind: 'case.reply', warnings: [] }]);
  });
});

describe('a question', () => {
  it('has no similar case when its subject says too little to find one', async () => {
    const messages = [{ author: 'Sam', body: 'Refunded as goodwill.', public: true }];
    await newCase(product, { subject: 'Wrong invoice in the app', status: 'solved', messages });
    const { id } = await newCase(product, { subject: 'App' });
    await ask(product, 'support-a', { task: 'lookup', caseId: id });
    expect(briefingIn(first())).not.toContain('<similar_case');
  });

  it("comes with the case's fields, the customer's earlier cases, and how similar ones were solved", async () => {
    const customer = { id: uniqueId('cus'), name: 'Uma', email: 'uma@example.com' };
    const earlier = await newCase(product, { subject: 'Moving house', customer });
    const similar = await newCase(product, {
      subject: 'Iguana heater trips the fuse',
      status: 'closed',
      messages: ['Which model?', 'Fit a slow fuse.', 'Glad it works!'].map((body) => ({
        author: 'Sam',
        body,
        public: true,
      })),
    });
    const { id } = await newCase(product, {
      subject: 'Iguana heater trips',
      customer,
      fields: { Plan: 'Gold' },
    });
    await ask(product, 'support-a', { task: 'lookup', caseId: id });

    expect(briefingIn(first())).toContain('<field name="Plan">Gold</field>');
    expect(briefingIn(first())).toContain(
      `<earlier_case id="${earlier.id}" subject="Moving house"`,
    );
    expect(briefingIn(first())).toMatch(
      new RegExp(`<similar_case id="${similar.id}".*>Fit a slow fuse.\nGlad`),
    );
    const { result } = await attempt(product, 'support-a', 'searchCases', {
      query: 'iguana',
      status: 'closed',
    });
    expect(result).toMatchObject({
      data: { items: [{ solution: 'Fit a slow fuse.\nGlad it works!' }] },
    });
  });

  it('keeps the case that an earlier question named', async () => {
    const { conversationId } = await ask(product, 'support-a', { question: 'Summarize c-a-9.' });
    await ask(product, 'support-a', { question: 'Who wrote it?', conversationId });
    expect(product.model.requests[1]?.messages.slice(-3)).toMatchObject([
      { role: 'user', content: expect.stringContaining('<case id="C-A-9"') },
      { role: 'assistant' },
      { role: 'user', content: 'Who wrote it?' },
    ]);
  });

  it('finds a row at the end of a long table, with its header', async () => {
    const rows = Array.from({ length: 400 }, (_, n) => `| Town${n} | ${n}.10 | ${n}.20 |`);
    const header = '| Town | Freight by barge | Freight by zeppelin |\n|---|---|---|';
    await newArticle(product, { body: [header, ...rows, '| Ushuaia | 7.77 | 8.88 |'].join('\n') });
    const question = 'What does freight by zeppelin to Ushuaia cost?';
    const { result } = await attempt(
      product,
      'support-a',
      'searchKnowledge',
      { query: question },
      { question },
    );

    for (const text of [
      briefingIn(first()),
      (result as { data: { items: { passage: string }[] } }).data.items[0]?.passage,
    ]) {
      expect(text).toContain(header);
      expect(text).toContain('| Ushuaia | 7.77 | 8.88 |');
      expect(text).not.toContain('Town200');
    }
  });

  it('fits a huge case into a small context', async () => {
    const messages = Array.from({ length: 300 }, (_, n) => ({
      body: `${n} ${'word '.repeat(400)}`,
      public: true,
    }));
    await ask(product, 'support-a', draft((await newCase(product, { messages })).id));
    expect(briefingIn(first()).length).toBeLessThan(40_000);
    expect(briefingIn(first())).toMatch(/omitted="Left out to fit[^]*>299 word/);
  });
});

it('reads on in a long article until its end, or from a heading', async () => {
  const sections = Array.from(
    { length: 12 },
    (_, n) => `# Part ${n}\n${'Some words. '.repeat(90)}end${n}.`,
  );
  const articleId = await newArticle(product, { body: sections.join('\n') });
  const read = async (section?: number | string) =>
    (await attempt(product, 'viewer-a', 'getArticle', { articleId, section })).result as {
      data: { body: string; nextSection: number | null };
    };

  const ends = [];
  for (let section: number | null = 0; section !== null;) {
    const { data } = await read(section);
    ends.push(...(data.body.match(/end\d+/g) ?? []));
    section = data.nextSection;
  }
  expect(ends).toEqual(sections.map((_, n) => `end${n}`));
  expect((await read('part 11')).data.body.match(/end\d+/g)).toEqual(['end11']);
  expect(await read(12)).toMatchObject({
    status: 'INVALID_ARGUMENTS',
    problems: [{ field: 'section' }],
  });
});

it('leaves the reading to the model when assistant.briefing is off', async () => {
  await product.restart({ config: { assistant: { briefing: false } } });
  const { citations } = await ask(product, 'support-a', draft('C-A-1'));
  expect(citations).toEqual([]);
  expect(first()?.messages.at(-1)?.content).toBe('Draft a reply');
  expect(offeredIn(first())).toContain('getCase');
});
