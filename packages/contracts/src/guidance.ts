import { z } from 'zod';
import { answer } from './assistant.ts';
import { person, recordId, text, timestamp } from './fields.ts';

export const MAX_GUIDANCE_LENGTH = 8000;

export const guidance = z
  .object({
    company: z.string(),
    text: z.string(),
    version: z.number().int().describe('0 until the first save'),
    updatedBy: person.optional(),
    updatedAt: timestamp.optional(),
  })
  .meta({ id: 'Guidance' });
export type Guidance = z.infer<typeof guidance>;

const wording = { company: text(200).nullish(), text: text(MAX_GUIDANCE_LENGTH).nullish() };

export const guidanceInput = z.strictObject({
  ...wording,
  version: z
    .number()
    .int()
    .min(0)
    .optional()
    .describe('The version that was edited. Any but the current one gets 409 STALE.'),
  updatedBy: person.optional().describe('Ignored, so that fetched guidance can be sent back'),
  updatedAt: timestamp.optional().describe('Ignored too'),
});
export type GuidanceInput = z.infer<typeof guidanceInput>;

export const guidanceTrialInput = z.strictObject({ ...wording, caseId: recordId });
export type GuidanceTrialInput = z.infer<typeof guidanceTrialInput>;

export const guidanceTrial = answer
  .pick({ answer: true, citations: true, usedSources: true, incomplete: true })
  .extend({
    values: z
      .record(z.string(), z.string())
      .describe('With pii:read, the values behind the references in the answer'),
  });
export type GuidanceTrial = z.infer<typeof guidanceTrial>;
