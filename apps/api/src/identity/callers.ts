import { randomBytes } from 'node:crypto';
import { PERMISSIONS, type Permission } from '@countersign/contracts';
import type { CallerContext, CallerFields } from '../platform/caller/caller-context.ts';
import { seal } from '../platform/caller/seal.ts';

type Verified = Omit<CallerFields, 'channel' | 'traceId' | 'conversationId' | 'tool'>;

const fresh = () => ({
  traceId: randomBytes(16).toString('hex'),
  conversationId: null,
  tool: null,
});

export const verifiedCaller = (identity: Verified) =>
  seal({ ...identity, ...fresh(), channel: 'api' });

/** For jobs and seeding. It is bound to one tenant like any caller, and cannot approve. */
export const systemCaller = (
  tenantId: string,
  as: Partial<Pick<CallerFields, 'userId' | 'name' | 'groups' | 'tool'>> = {},
) =>
  seal({
    userId: 'system',
    name: 'Countersign',
    groups: [],
    ...fresh(),
    ...as,
    tenantId,
    permissions: PERMISSIONS.filter((permission) => permission !== 'changes:approve'),
    channel: 'system',
    client: null,
    tokenHash: null,
    tokenId: null,
  });

export const without = (caller: CallerContext, dropped: Permission) =>
  seal({ ...caller, permissions: caller.permissions.filter((held) => held !== dropped) });

/** All that a model can act with, whatever else the person behind it holds. */
export const TOOL_PERMISSIONS: readonly Permission[] = [
  'cases:read',
  'knowledge:read',
  'changes:request',
  'notices:send',
  'connectors:use',
];

interface Delegation {
  channel: 'assistant' | 'mcp';
  conversationId: string | null;
  tool: string | null;
}

export const delegate = (caller: CallerContext, { channel, conversationId, tool }: Delegation) =>
  seal({
    ...caller,
    channel,
    conversationId,
    tool,
    permissions: caller.permissions.filter((permission) => TOOL_PERMISSIONS.includes(permission)),
  });
