/** A table or a numbered procedure: text that misleads when it is read from the middle. */
export interface Block {
  kind: 'table' | 'procedure';
  start: number;
  /** Where a table's header, or a procedure's first step, ends. */
  headEnd: number;
  end: number;
}

const TABLE_RULE = /^[ \t:|-]+$/;
const STEP = /^ {0,3}(?:\*\*)?(?:(?:step|paso) )?(\d{1,4})[.):]/i;
const UNDER_A_STEP = /^(?:\s|[-*+] )/;

/** One pass over the lines, because this runs on every hit, and a Markdown parser is far slower. */
export function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let previous = { start: 0, end: 0, text: '' };

  for (const { 0: text, index: start } of body.matchAll(/^.+$/gm)) {
    if (text.trim() === '') continue;
    const end = start + text.length;
    const adjacent = start - previous.end <= 2 && body.slice(previous.end, start) !== '\n\n';
    const step = STEP.exec(text)?.[1];

    if (adjacent && previous.text.includes('|') && isTableRule(text)) {
      blocks.push((open = { kind: 'table', start: previous.start, headEnd: end, end }));
    } else if (open?.kind === 'table' && adjacent && text.includes('|')) {
      open.end = end;
    } else if (open?.kind === 'procedure' && continues(text, step, adjacent)) {
      open.end = end;
    } else if (step !== undefined) {
      // "To reset the hub:" belongs to the steps that follow it.
      const from = !open && previous.text.trimEnd().endsWith(':') ? previous.start : start;
      open = step === '1' ? undefined : blocks.at(-1);
      // A paragraph may stand between two steps, and the numbering then goes on.
      if (open?.kind === 'procedure') open.end = end;
      else blocks.push((open = { kind: 'procedure', start: from, headEnd: end, end }));
    } else {
      open = undefined;
    }
    previous = { start, end, text };
  }
  return blocks;
}

const isTableRule = (line: string) =>
  TABLE_RULE.test(line) && line.includes('|') && line.includes('-');

const continues = (line: string, step: string | undefined, adjacent: boolean) =>
  !line.startsWith('#') && (step !== undefined || adjacent || UNDER_A_STEP.test(line));

/** The block that a cut at this place would divide. */
export const blockAcross = (blocks: Block[], at: number) =>
  blocks.find(({ start, end }) => start < at && at < end);
