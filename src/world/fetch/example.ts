interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  format?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  minLength?: number;
}

const DEEPEST = 8;

const FORMATS: Record<string, string> = {
  uri: 'https://example.invalid/',
  email: 'someone@example.invalid',
  uuid: '00000000-0000-4000-8000-000000000000',
  date: '2025-01-01',
  'date-time': '2025-01-01T00:00:00Z',
};

const allowsNull = ({ type, anyOf = [] }: Schema): boolean =>
  [type].flat().includes('null') || anyOf.some(allowsNull);

/** A small value that fits a JSON Schema, with `text` in each free string. */
export function exampleOf(root: Schema, text: string): unknown {
  const least = build(root, text, false);
  return JSON.stringify(least).includes(JSON.stringify(text).slice(1, -1)) ? least : build(root, text, true);
}

/** Unless it is `whole`, it leaves out whatever is optional or may be null. */
function build(root: Schema, text: string, whole: boolean): unknown {
  function example(schema: Schema, depth: number): unknown {
    if (depth > DEEPEST || (!whole && allowsNull(schema))) return null;
    if (schema.$ref) {
      const path = schema.$ref.split('/').slice(1);
      return example(
        path.reduce((inside, key) => Reflect.get(inside, key) ?? {}, root),
        depth + 1,
      );
    }
    if (schema.const !== undefined) return schema.const;
    if (schema.enum) return schema.enum[0];
    const alternative = (schema.anyOf ?? schema.oneOf)?.[0];
    if (alternative) return example(alternative, depth + 1);
    switch ([schema.type ?? (schema.properties ? 'object' : 'string')].flat()[0]) {
      case 'object':
        return Object.fromEntries(
          ((whole ? Object.keys(schema.properties ?? {}) : schema.required) ?? []).map((key) => [
            key,
            example(schema.properties?.[key] ?? {}, depth + 1),
          ]),
        );
      case 'array':
        return Array.from({ length: schema.minItems || 1 }, () => example(schema.items ?? {}, depth + 1));
      case 'string':
        return FORMATS[schema.format ?? ''] ?? text.padEnd(schema.minLength ?? 0);
      case 'number':
      case 'integer':
        return schema.default ?? schema.minimum ?? (schema.exclusiveMinimum ?? 0) + 1;
      case 'boolean':
        return schema.default ?? false;
      default:
        return null;
    }
  }
  return example(root, 0);
}
