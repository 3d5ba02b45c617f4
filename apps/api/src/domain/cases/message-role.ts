import type { MessageRole } from '@countersign/contracts';
import type { CaseMessage, Customer } from '../../platform/database/generated/client.ts';
import { wordsOf } from '../../platform/search/words.ts';

const fold = (name: string | null | undefined) => name?.trim().toLowerCase() ?? '';

/** A label for the reader, and never a right: an author's name is whatever the source said. */
export function roleOf(
  message: Pick<CaseMessage, 'role' | 'author' | 'public'>,
  {
    customer,
    assignee,
  }: { customer: Pick<Customer, 'id' | 'name' | 'email'> | null; assignee: string | null },
): MessageRole {
  if (message.role) return message.role;
  if (!message.public) return 'agent';
  const author = fold(message.author);
  if (author === '') return 'other';
  // As in a mail header: Ana Ruiz <ana@example.com>
  const address = /<([^<>]+)>$/.exec(author)?.[1] ?? author;
  if (address === fold(customer?.email)) return 'customer';
  if ([customer?.name, customer?.id].map(fold).includes(author)) return 'customer';
  if (author === fold(assignee)) return 'agent';
  // Without a customer's name to tell them from, or under a stranger's address, it could be anyone.
  if (fold(customer?.name) === '' || address.includes('@')) return 'other';

  // "Ana" and "Ruiz, Ana" are Ana Ruiz. "Luis Ruiz" may be her brother, and is not taken for staff.
  const written = new Set(wordsOf(author.slice(0, 200)));
  const known = new Set(wordsOf(fold(customer?.name).slice(0, 200)));
  if (written.isDisjointFrom(known)) return 'agent';
  return written.isSubsetOf(known) || known.isSubsetOf(written) ? 'customer' : 'other';
}
