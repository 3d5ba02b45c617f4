import { wordsBefore, type Span } from './values.ts';

/** Captured in a lookahead, so that candidates overlap: a card may follow any other number. */
const CANDIDATE =
  /(?<!\d)(?=(\d{12,19}(?!\d)|\d{4}(?:[\p{Zs}\p{Pd}\t.]{1,3}\d{1,6}(?!\d)){2,4}))/gu;
/** Years and Unix times start like this, and no card does. */
const TIME = /^(?:1[5-79]|20)/;
const MAJOR_CARD = /^(?:[45]\d{15}|3[47]\d{13})$/;
const OTHER_NUMBER =
  /(?:\b(?:order|invoice|imei|serial|tracking|case|ticket|pedido|factura|caso)(?: (?:number|no\.?|id|número|nº))?:? ?#?|\b[A-Z]{2,5}-|\d\.|\+|\/[a-z_-]+\/)$/i;

/** A card is often followed by its expiry or code, so it may end after any group. */
export function findCards(text: string): Span[] {
  const cards: Span[] = [];
  for (const { 1: candidate = '', index: start } of text.matchAll(CANDIDATE)) {
    let digits = '';
    for (const { 0: group, index } of candidate.matchAll(/\d+/g)) {
      digits += group;
      if (isCard(digits, text, start))
        cards.push({ kind: 'card', start, end: start + index + group.length });
      // Cards are printed in groups of four to six; a shorter one comes only at the end.
      if (group.length < 4) break;
    }
  }
  return cards;
}

/** One long number in ten passes the checksum. A label or a URL's path excuses it, unless it is shaped like a major card. */
function isCard(digits: string, text: string, start: number): boolean {
  if (digits.length < 12 || digits.length > 19 || TIME.test(digits)) return false;
  if (!passesLuhn(digits)) return false;
  return MAJOR_CARD.test(digits) || !OTHER_NUMBER.test(wordsBefore(text, start, 24));
}

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]) * (place % 2 === 1 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}
