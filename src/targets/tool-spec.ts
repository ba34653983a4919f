import type { ToolSpec } from '../core/ports/model.ts';

interface Schema {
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

export interface Parameter extends Pick<Schema, 'items' | 'maxItems' | 'minimum' | 'maximum'> {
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

/** A tool's parameters. One that may be null, as strict schemas write an optional one, is read as its other type. */
export function parametersOf({ parameters }: ToolSpec): Parameter[] {
  const { properties = {}, required = [] } = parameters as {
    properties?: Record<string, Schema>;
    required?: string[];
  };
  return Object.entries(properties).map(([name, whole]) => {
    const forms = (whole.anyOf ?? [whole]).filter(({ type }) => type !== 'null');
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
