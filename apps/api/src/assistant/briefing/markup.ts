export const TAGS = [
  'briefing',
  'case',
  'subject',
  'field',
  'message',
  'internal_note',
  'charge',
  'request',
  'earlier_case',
  'similar_case',
  'article',
] as const;

/** A model server reads these as the end of a turn or a tool's result, wherever they stand. */
const TEMPLATE_TAGS = ['tool_\\w+', 'tools', 'think', '(?:start|end)_of_turn', 'eos', 'bos', 's'];

const OPENS_A_TAG = new RegExp(
  String.raw`<(?=[\s\p{Cf}/]*(?:[|｜]|(?:${[...TAGS, ...TEMPLATE_TAGS].join('|')})\b))|\[(?=/?(?:INST|SYSTEM_PROMPT|TOOL_\w+|AVAILABLE_TOOLS)\])`,
  'giu',
);

/** Only what could pass for a tag is escaped, so that code in an article reaches a customer intact. */
const escaped = (text: string) =>
  text.replace(OPENS_A_TAG, (mark) => (mark === '<' ? '&lt;' : '&#91;'));

type Attributes = Record<string, string | number | null | undefined>;

/** Only `element` makes one, so no text can enter a briefing unescaped. */
class Markup {
  constructor(readonly text: string) {}
}
export type { Markup };

const quoted = (value: string) =>
  `"${escaped(value).replace(/\s+/g, ' ').replaceAll('"', '&quot;').replaceAll('>', '&gt;')}"`;

/** Attributes with no value are left out, since each costs tokens. */
export function element(
  tag: (typeof TAGS)[number],
  attributes: Attributes,
  content: string | Markup[] = '',
): Markup {
  const given = Object.entries(attributes).flatMap(([name, value]) =>
    (value ?? '') === '' ? [] : `${name}=${quoted(String(value))}`,
  );
  const opening = [tag, ...given].join(' ');
  const inside =
    typeof content === 'string'
      ? escaped(content.trim())
      : ['', ...content.map(({ text }) => text), ''].join('\n');
  return new Markup(inside === '' ? `<${opening}/>` : `<${opening}>${inside}</${tag}>`);
}
