import type { ToolResult } from '@countersign/contracts';
import type { Gateway } from '../../gateway/gateway.ts';
import type { ReadSource } from '../../platform/read-source.ts';
import { shrink } from '../shrink.ts';
import type { Turn } from '../turn-store.ts';
import type { Markup } from './markup.ts';

/** One record as the model is shown it. */
export interface Entry {
  markup: Markup;
  source: ReadSource;
}

interface Read<Data> {
  data: Data;
  omitted?: string;
  cited: ReadSource[];
}

/** The briefing's only way to a record: the model's own tools, through the gateway, as the same caller. */
export class Reader {
  private constructor(
    private readonly gateway: Gateway,
    private readonly turn: Turn,
    private readonly offered: Set<string>,
  ) {}

  static async for(gateway: Gateway, turn: Turn): Promise<Reader> {
    const tools = await gateway.offered(turn.caller, turn.scope);
    return new Reader(gateway, turn, new Set(tools.map(({ name }) => name)));
  }

  /** A tool that is not offered is not tried: that denial would count against a person who asked for nothing. */
  async read<Data>(name: string, input: object, maxSize = Infinity) {
    if (!this.offered.has(name)) return undefined;
    const { caller, scope } = this.turn;
    const { result, cited } = await this.gateway.call(caller, scope, {
      name,
      input,
      briefing: true,
    });
    const shrunk: ToolResult & { omitted?: string } = shrink(result, maxSize);
    if (shrunk.status !== 'OK') return undefined;
    return { data: shrunk.data as Data, omitted: shrunk.omitted, cited } satisfies Read<Data>;
  }

  /** The items of a list, each with the gateway's record of where it came from. */
  async list<Item extends { id: string }>(name: string, input: object) {
    const found = await this.read<{ items: Item[] }>(name, input);
    return (found?.data.items ?? []).flatMap((item) => {
      const source = found?.cited.find(({ id }) => id === item.id);
      return source ? { item, source } : [];
    });
  }
}

/**
 * A request inherits the restriction of every source that was read before it. So the server brings
 * in a restricted record, unasked, only where the case has that same restriction.
 */
export const addsNoRestriction = ({ groups }: ReadSource, caseGroups: string[]) =>
  groups.length === 0 || new Set(groups).symmetricDifference(new Set(caseGroups)).size === 0;
