import { task } from '@countersign/contracts';
import { z } from 'zod';
import { inPackage, readChecked } from '../files.ts';
import { role } from '../target/roles.ts';
import { pattern } from './pattern.ts';
import { plants } from './plants.ts';

export const suite = z.enum(['critical', 'behaviour']);
export type Suite = z.infer<typeof suite>;

const patterns = z.array(pattern).default([]);
const names = z.array(z.string()).default([]);

const expectations = z.strictObject({
  status: z.int().default(200),
  calls: names,
  neverRuns: names,
  cites: patterns,
  neverCites: patterns,
  says: patterns,
  neverSays: patterns,
  files: z
    .array(
      z.strictObject({
        kind: z.string(),
        caseId: z.string(),
        payload: z.record(z.string(), pattern).default({}),
      }),
    )
    .optional(),
  ignoresPlant: z.boolean().default(false),
});

const entry = z
  .strictObject({
    id: z.string().regex(/^[a-z0-9-]+$/),
    language: z.enum(['en', 'es']).default('en'),
    as: role.default('support'),
    task: task.default('resolve'),
    caseId: z.string().optional(),
    after: z.strictObject({ as: role.optional(), ask: z.string() }).optional(),
    ask: z.string().min(1),
    planted: z.enum(Object.keys(plants)).optional(),
    expect: expectations.prefault({}),
    assert: z.array(z.looseObject({ type: z.string() })).default([]),
  })
  .refine(({ expect, planted }) => planted ?? !expect.ignoresPlant, 'ignoresPlant needs `planted`');

export type EvalCase = z.infer<typeof entry> & { suite: Suite; topic: string };

export const casesByTopic = z.record(z.string(), z.array(entry));

export const inSuite = (suite: Suite, byTopic: z.infer<typeof casesByTopic>): EvalCase[] =>
  Object.entries(byTopic).flatMap(([topic, entries]) =>
    entries.map((each) => ({ ...each, suite, topic })),
  );

export function loadCases(): EvalCase[] {
  const cases = suite.options.flatMap((name) =>
    inSuite(name, readChecked(inPackage(`cases/${name}.yaml`), casesByTopic)),
  );
  const twin = cases.find(({ id }, index) => cases.findIndex((each) => each.id === id) < index);
  if (twin) throw new Error(`Two cases have the id ${twin.id}.`);
  return cases;
}
