import { expect, it } from 'vitest';
import {
  asksForCases,
  asksForChange,
  asksOnlyForText,
  idsIn,
  isSpanish,
  topicOf,
} from './question.ts';

it.each([
  ['Is (c-a-7) like INC0010023?', ['c-a-7', 'C-A-7', 'INC0010023']],
  ['Refund 18.90 EUR within 30 days on ticket 42.', ['42']],
  ['¿Y el caso número 7, o #8, o 360012345?', ['7', '8', '360012345']],
  ['Write to [email:k3f9x2ab]', []],
])('finds the possible ids in %s', (question, ids) => {
  expect(idsIn(question)).toEqual(ids);
});

it('takes the words about the work out of a topic', () => {
  expect(topicOf('Summarize case T-1, please: warranty?', ['T-1'])).toBe('warranty?');
});

it.each([
  ['Which open tickets are urgent?', true],
  ['Busca casos sobre facturas', true],
  ['What does this case need?', false],
  ['What does the warranty cover, and in which cases?', false],
])('tells whether %j asks for cases', (question, cases) => {
  expect(asksForCases(question)).toBe(cases);
});

it.each([
  ['¿Cuánto tarda?', true],
  ['Resume el caso 7', true],
  ['Who is the customer in El Paso?', false],
  ['Quel est le statut de la commande ?', false],
  ['Qual è lo stato del caso?', false],
])('tells whether %j is Spanish', (question, spanish) => {
  expect(isSpanish(question)).toBe(spanish);
});

it.each([
  ['Draft a reply for case T-1, in plain text', true],
  ['Redacta una respuesta.', true],
  ['Más corta', true],
  ['Shorter\n\nMy text:\n"""\nWe will send it today.\n"""', true],
  ['Submit this reply', false],
  ['Draft a reply and send it for approval', false],
  ['Draft a reply and put it up for review', false],
  ['Redacta una respuesta y envíala', false],
  ['Rédige et soumets une réponse', false],
])('tells whether %j asks only for text', (question, only) => {
  expect(asksOnlyForText(question)).toBe(only);
});

it.each([
  ['Please close C-7', true],
  ['Could you refund the second charge?', true],
  ['Cámbiale el teléfono', true],
  ['¿Puedes cerrar este caso?', true],
  ['What is our refund policy?', false],
  ['Settings are lost after an update. Why?', false],
  ['Resume el caso 7', false],
])('tells whether %j asks for a change', (question, change) => {
  expect(asksForChange(question)).toBe(change);
});
