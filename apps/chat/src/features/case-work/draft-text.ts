import { splitReferences } from '../../shared/markdown/references.ts';

/** The joiners are left, because emoji and several scripts need them. */
const INVISIBLE = /(?!\u200c|\u200d)\p{Cf}/gu;

/** A hijacked model could hide data in characters that the person checking the draft cannot see. */
export const editableText = (draft: string, values: Record<string, string>) =>
  splitReferences(draft.replace(INVISIBLE, '').trim())
    .map(({ text, isReference }) => (isReference ? (values[text] ?? text) : text))
    .join('');

export const unresolvedIn = (text: string) => [
  ...new Set(splitReferences(text).flatMap((piece) => (piece.isReference ? piece.text : []))),
];

/** An answer wholly in parentheses is meant for the person, and must not replace their text. */
export const remarkIn = (answer: string) => /^\((.*)\)$/s.exec(answer.trim())?.[1];

/** The model has seen only its own last draft, so a text that differs goes along with the wish. */
export const withOwnText = (wish: string, lead: string, text: string) =>
  `${wish}\n\n${lead}\n"""\n${text}\n"""`;

/** A search travels in an address, which proxies log, so emails and numbers are left out of it. */
export const searchWords = (text: string) =>
  text
    .split(/\s+/)
    .filter((word) => /^[\p{L}\p{M}\p{P}]+$/u.test(word) && !word.includes('@'))
    .join(' ')
    .slice(0, 500)
    .toWellFormed();
