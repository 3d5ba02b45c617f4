import { linearPattern } from './linear-pattern.ts';

type Schema = Record<string, unknown>;

const isObject = (value: unknown): value is Schema =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const own = (holder: unknown, key: string): unknown =>
  isObject(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;

/** JSON Schema allows any key unless told otherwise. Here a key is refused unless it is declared. */
export function holdsUndeclared(
  root: Schema,
  value: unknown,
  schemas: unknown[] = [root],
): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const applying = [...withBranches(root, schemas)];
  if (Array.isArray(value)) {
    return value.some((item, index) =>
      holdsUndeclared(
        root,
        item,
        applying.map((schema) => forItem(schema, index)),
      ),
    );
  }
  // An object where none can stand is malformed, which the validator reports.
  if (applying.length > 0 && applying.every(excludesObjects)) return false;
  return Object.entries(value).some(([key, item]) => {
    const declaring = applying.flatMap((schema) => forKey(schema, key));
    return declaring.length === 0 || holdsUndeclared(root, item, declaring);
  });
}

const excludesObjects = ({ type }: Schema) =>
  type !== undefined && ![type].flat().includes('object');

export function withBranches(
  root: Schema,
  schemas: unknown[],
  found = new Set<Schema>(),
): Set<Schema> {
  for (const schema of schemas) {
    if (!isObject(schema) || found.has(schema)) continue;
    found.add(schema);
    const { allOf, anyOf, oneOf, then, else: otherwise, $ref } = schema;
    withBranches(root, [allOf, anyOf, oneOf, then, otherwise, target(root, $ref)].flat(), found);
  }
  return found;
}

function target(root: Schema, reference: unknown): unknown {
  if (typeof reference !== 'string' || !/^#(?:\/|$)/.test(reference)) return undefined;
  return reference
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<unknown>((holder, step) => (holder as Schema | undefined)?.[step], root);
}

function forItem({ prefixItems, items, additionalItems }: Schema, index: number): unknown {
  if (Array.isArray(items)) return items[index] ?? additionalItems;
  return (Array.isArray(prefixItems) ? (prefixItems[index] as unknown) : undefined) ?? items;
}

/** A map with typed values declares its keys. `additionalProperties: true` or `{}` declares none. */
function forKey({ properties, patternProperties, additionalProperties }: Schema, key: string) {
  const matching = Object.entries(isObject(patternProperties) ? patternProperties : {})
    .filter(([pattern]) => linearPattern(pattern).test(key))
    .map(([, schema]) => schema);
  const declared = [own(properties, key), ...matching].filter(Boolean);
  const isMap = isObject(additionalProperties) && Object.keys(additionalProperties).length > 0;
  return declared.length === 0 && isMap ? [additionalProperties] : declared;
}
