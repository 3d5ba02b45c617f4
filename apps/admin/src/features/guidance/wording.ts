import type { Guidance, MAX_GUIDANCE_LENGTH } from '@countersign/contracts';

export type Wording = Pick<Guidance, 'company' | 'text'>;

/** Tied to the contract by its type, because importing the value would bring zod into this app. */
export const MAX_LENGTH: typeof MAX_GUIDANCE_LENGTH = 8000;

export const isSame = (a: Wording, b: Wording) => a.company === b.company && a.text === b.text;
