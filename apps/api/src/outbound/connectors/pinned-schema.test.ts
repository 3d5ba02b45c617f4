import { expect, test } from 'vitest';
import { PinnedSchema } from './pinned-schema.ts';

const text = { type: 'string' };
const point = { type: 'object', properties: { x: { type: 'number' } } };
const holding = (value: object, more: object = {}) => ({
  type: 'object',
  properties: { value },
  ...more,
});
const DRAFT_7 = { $schema: 'http://json-schema.org/draft-07/schema#' };

function verdict(json: Record<string, unknown>, input: unknown) {
  const schema = new PinnedSchema(json);
  if (schema.holdsUndeclared(input)) return 'undeclared';
  return schema.problemsWith(input).length > 0 ? 'malformed' : 'valid';
}

test('checks patterns without backtracking, and refuses one that needs it', () => {
  const words = { ...text, pattern: '^([a-z0-9]+\\s?)*$' };
  const schema = { type: 'object', properties: { words, digits: { ...text, pattern: '^\\d+$' } } };
  const inputs = [
    { words: 'two words', digits: '7' },
    { words: `${'a'.repeat(500)}!` },
    { digits: 'words' },
  ];
  expect(inputs.map((input) => verdict(schema, input))).toEqual([
    'valid',
    'malformed',
    'malformed',
  ]);
  expect(() => new PinnedSchema(holding({ ...text, pattern: '^(a+)\\1$' }))).toThrow('linear time');

  const email = holding({ ...text, format: 'email', pattern: '^(?!\\.).+@.+$' });
  expect(['ana@example.com', 'ana'].map((value) => verdict(email, { value }))).toEqual([
    'valid',
    'malformed',
  ]);
});

test.each([
  ['an object', holding(point), (value: object) => value],
  ['an open object', holding({ ...point, additionalProperties: true }), (value: object) => value],
  ['a list', holding({ type: 'array', items: point }), (value: object) => [{}, value]],
  ['a tuple', holding({ type: 'array', prefixItems: [point] }), (value: object) => [value]],
  [
    'a draft 7 tuple',
    holding({ type: 'array', items: [point] }, DRAFT_7),
    (value: object) => [value],
  ],
  [
    'a reference',
    holding({ $ref: '#/$defs/p' }, { $defs: { p: point } }),
    (value: object) => value,
  ],
  ['a union', holding({ anyOf: [text, point] }), (value: object) => value],
  ['an intersection', holding({ allOf: [point, holding(text)] }), (value: object) => value],
  [
    'a map',
    holding({ type: 'object', additionalProperties: point }),
    (value: object) => ({ any: value }),
  ],
  [
    'a pattern',
    holding({ type: 'object', patternProperties: { '^p': point } }),
    (value: object) => ({ p1: value }),
  ],
])('extras are refused inside %s', (_, schema, wrap) => {
  const inputs = [{ x: 1 }, { x: 1, y: 1 }, { x: '1' }, { x: '1', y: 1 }];
  expect(inputs.map((value) => verdict(schema, { value: wrap(value) }))).toEqual([
    'valid',
    'undeclared',
    'malformed',
    'undeclared',
  ]);
});

test.each([
  [holding(text), JSON.parse('{"__proto__": "a"}'), 'undeclared'],
  [holding(text), { constructor: 'a' }, 'undeclared'],
  [holding({}), { value: { anything: 1 } }, 'undeclared'],
  [holding({ $ref: '#' }), { value: { value: { other: 1 } } }, 'undeclared'],
  [holding(text), { value: { a: 1 } }, 'malformed'],
  [holding(text), 'not an object', 'malformed'],
  [holding(text), { value: 'x'.repeat(20_000) }, 'malformed'],
  [holding({ type: 'number' }), { value: Infinity }, 'malformed'],
  [holding({ ...text, format: 'date' }), { value: 'soon' }, 'malformed'],
  [holding(text, { $async: true }), { value: 1 }, 'malformed'],
])('case %#', (schema, input, expected) => {
  expect(verdict(schema, input)).toBe(expected);
});

test('a default is not filled in, and a problem names its field', () => {
  const schema = new PinnedSchema(holding({ ...point, required: ['x'], default: {} }));
  const input = {};
  expect([schema.problemsWith(input), input]).toEqual([[], {}]);
  expect(schema.problemsWith({ value: {} })).toMatchObject([{ field: 'value.x' }]);
});

test('a schema that points outside itself is refused', () => {
  expect(() => new PinnedSchema(holding({ $ref: 'other.json' }))).toThrow(/resolve/);
});

test.each(['anyOf', 'oneOf', 'allOf'])(
  'shows a model a top-level %s as a plain object, and still enforces it',
  (keyword) => {
    const branches = ['email', 'order'].map((name) => ({
      properties: { [name]: text },
      required: [name],
    }));
    const pinned = { type: 'object', [keyword]: branches };
    expect(new PinnedSchema(pinned).json).toEqual({
      type: 'object',
      properties: { email: text, order: text },
      required: keyword === 'allOf' ? ['email', 'order'] : [],
    });
    expect(verdict(pinned, {})).toBe('malformed');
    expect(verdict(pinned, { email: 'a', order: 'b' })).toBe(
      keyword === 'oneOf' ? 'malformed' : 'valid',
    );
  },
);

test('keeps references and differing properties usable in the schema that a model is shown', () => {
  const { json } = new PinnedSchema({
    $defs: { byId: { properties: { by: { const: 'id' } } } },
    oneOf: [
      {
        properties: {
          by: { const: 'place' },
          from: point,
          to: { $ref: '#/oneOf/0/properties/from' },
        },
      },
      { $ref: '#/$defs/byId' },
    ],
  });
  expect(json).not.toHaveProperty('oneOf');
  expect(
    [{ by: 'id' }, { by: 'place', to: { x: 1 } }, { to: { x: 'a' } }, { by: 'name' }].map((input) =>
      verdict(json, input),
    ),
  ).toEqual(['valid', 'valid', 'malformed', 'malformed']);
});
