import { expect, it } from 'vitest';
import { editableText, remarkIn, searchWords, unresolvedIn } from './draft-text.ts';

it('puts in each value exactly, and leaves an unknown reference to be found', () => {
  const text = editableText('To [email:aaaa1111], card [card:bbbb2222]', {
    '[email:aaaa1111]': 'a$&b@shop.example',
  });
  expect(text).toBe('To a$&b@shop.example, card [card:bbbb2222]');
  expect(unresolvedIn(text)).toEqual(['[card:bbbb2222]']);
});

it('drops invisible characters, also from inside a reference, and keeps joined emoji', () => {
  const text = editableText('Hi\u{E0041}\u202E [card:bb\u200Bbb2222] 👩‍🔧', {});
  expect(text).toBe('Hi [card:bbbb2222] 👩‍🔧');
});

it('tells a remark from a draft that holds parentheses', () => {
  expect(remarkIn('(I did not understand.)')).toBe('I did not understand.');
  expect(remarkIn('Hello (again)')).toBeUndefined();
});

it('searches by a ticket’s words, without its addresses and numbers', () => {
  expect(searchWords('¿Mi envío?\nana@shop.example +34 600 111 222 ES91-2100 gracias')).toBe(
    '¿Mi envío? gracias',
  );
});
