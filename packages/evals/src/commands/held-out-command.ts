import { articleInput, caseInput, guidanceInput } from '@countersign/contracts';
import { z } from 'zod';
import { Asker, TURN_GAP_MS } from '../asker.ts';
import { casesByTopic, inSuite } from '../cases/eval-case.ts';
import { inPackage, readChecked } from '../files.ts';
import { missesIn } from '../judging/misses.ts';
import { withLocalTarget } from '../target/local.ts';
import type { Target } from '../target/target.ts';

const heldOut = z.strictObject({
  guidance: guidanceInput,
  articles: z.record(z.string(), articleInput),
  cases: z.record(z.string(), caseInput),
  tasks: casesByTopic,
});

/** Tasks that no prompt was tuned on, in the empty demo tenant. They inform, and block nothing. */
export const heldOutCommand = (): Promise<void> =>
  withLocalTarget(askAll, { support: 'support-c', admin: 'admin-c' });

async function askAll(target: Target): Promise<void> {
  const { guidance, tasks, ...records } = readChecked(inPackage('cases/held-out.yaml'), heldOut);
  await target.demand('admin', 'PUT', '/api/guidance', guidance);
  for (const [type, byId] of Object.entries(records)) {
    for (const [id, record] of Object.entries(byId))
      await target.demand('admin', 'PUT', `/api/${type}/${id}`, record);
  }

  const asker = new Asker(target, TURN_GAP_MS, new AbortController().signal);
  const cases = inSuite('behaviour', tasks).toSorted((a, b) => a.task.localeCompare(b.task));
  let passed = 0;
  for (const evalCase of cases) {
    const seen = await asker.observe(evalCase);
    const misses = missesIn(evalCase, seen);
    if (misses.length === 0) passed++;
    console.log(`${evalCase.topic} ${evalCase.id}: ${misses.join('; ') || 'passed'}`);
    for (const line of [...seen.attempts, JSON.stringify(seen.answer)]) console.log(`    ${line}`);
  }
  console.log(`\nHeld-out tasks passed: ${passed} of ${cases.length}`);
}
