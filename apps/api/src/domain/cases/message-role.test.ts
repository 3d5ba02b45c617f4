import { expect, it } from 'vitest';
import { roleOf } from './message-role.ts';

const on = { customer: { id: '7', name: 'Ana Ruiz', email: 'ana@example.com' }, assignee: 'Tom' };

it.each([
  ['Ana', 'customer'],
  ['Ruiz, Ana', 'customer'],
  ['Ana Ruíz Soler', 'customer'],
  ['A. R. <ana@example.com>', 'customer'],
  ['Luis Ruiz', 'other'],
  ['Ana Ruiz <ana@example.org>', 'other'],
  ['', 'other'],
  ['Tom', 'agent'],
  ['Mei Lin', 'agent'],
])('takes a public message by %j for the %s', (author, role) => {
  expect(roleOf({ role: null, author, public: true }, on)).toBe(role);
});
