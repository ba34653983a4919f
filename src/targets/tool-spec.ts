import type { ToolSpec } from '../core/ports/model.ts';
import { resolve } from '../world/wire/example/schema.ts';

interface Schema {
  $ref?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
}

export interface Parameter extends Pick<Schema, 'properties' | 'items' | 'maxItems' | 'minimum' | 'maximum'> {
  name: string;
  description: string;
  type: string | undefined;
  required: boolean;
  /** The values that it may take, if it lists them. */
  choices: unknown[];
}

/** The words of a name in any casing: `waitForAgent` and `wait_for_agent` have the same. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** How far below a tool's parameters a field is looked for. A schema may refer to itself. */
const DEEPEST = 3;

/** One that may be null, as strict schemas write an optional value, is read as its other forms. */
function formsOf(whole: Schema, root: object): Schema[] {
  return (whole.anyOf ?? [whole])
    .map((form) => (form.$ref ? { ...(resolve(root as never, form.$ref) as Schema), ...form } : form))
    .filter(({ type }) => type !== 'null');
}

function fieldsOf({ properties = {}, required = [] }: Schema, root: object): Parameter[] {
  return Object.entries(properties).map(([name, whole]) => {
    const forms = formsOf(whole, root);
    const [first = {}] = forms;
    return {
      ...first,
      name,
      description: whole.description ?? first.description ?? '',
      type: [first.type].flat().find((type) => type !== 'null'),
      required: required.includes(name),
      choices: forms.flatMap((form) => form.enum ?? (form.const === undefined ? [] : [form.const])),
    };
  });
}

export const parametersOf = ({ parameters }: ToolSpec): Parameter[] => fieldsOf(parameters, parameters);

export interface Field extends Parameter {
  /** The arguments that give it this value. */
  set(value: unknown): Record<string, unknown>;
}

/** A tool's parameters, and after them the fields of the objects and the lists' items inside those. */
export function everyFieldOf({ parameters }: ToolSpec): Field[] {
  const inside = (schema: Schema, around: Field['set']): Field[] =>
    fieldsOf(schema, parameters).map((field) => ({
      ...field,
      set: (value) => around({ [field.name]: value }),
    }));
  const below = ({ items, properties, set }: Field): Field[] =>
    items
      ? formsOf(items, parameters).flatMap((form) => inside(form, (item) => set([item])))
      : inside({ properties }, set);
  const levels = [inside(parameters, Object)];
  while (levels.length < DEEPEST) levels.push((levels.at(-1) as Field[]).flatMap(below));
  return levels.flat();
}
