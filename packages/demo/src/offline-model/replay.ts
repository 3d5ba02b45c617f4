import { briefedArticles, briefedCase } from './reading/briefing.ts';
import type { Outcome } from './results.ts';
import type { Turn } from './turn.ts';

export interface Call {
  tool: string;
  input: Record<string, string | undefined>;
}

/** Yields each tool call that it needs, and gets the outcome back. */
export type Plan<Result = string> = Generator<Call, Result, Outcome>;

/**
 * A model keeps nothing between steps. So each step runs the plan from its start on the results
 * that the prompt holds, and ends at the first call that has none, or with the answer.
 */
export function replay(plan: Plan, { results, tools, task, briefing }: Turn): Call | string {
  let used = 0;
  let step = plan.next();
  while (!step.done) {
    const result = results[used];
    if (result?.tool === step.value.tool) {
      used += 1;
      step = plan.next(result.outcome);
    } else if (!result && tools.includes(step.value.tool)) {
      return step.value;
    } else {
      const missing = { status: tools.length > 0 ? 'NOT_OFFERED' : 'NO_TOOLS' } as const;
      step = plan.next((task === 'reply' ? briefed(step.value, briefing) : undefined) ?? missing);
    }
  }
  return step.value;
}

/** A plain draft comes with no tools. Elsewhere the rules prefer a tool's exact data to this text. */
function briefed({ tool, input }: Call, briefing: string): Outcome | undefined {
  const found = briefedCase(briefing);
  if (!found) return undefined;
  if (tool === 'getCase' && input.caseId === found.id) return { status: 'OK', data: found };
  return tool === 'searchKnowledge'
    ? { status: 'OK', data: { items: briefedArticles(briefing) } }
    : undefined;
}
