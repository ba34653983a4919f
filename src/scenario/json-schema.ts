import * as z from 'zod';
import { contents } from './collections.ts';
import { scenarioFile } from './schema.ts';

function convert(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...converted } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const collection = contents.get(zodSchema);
      if (!collection) return;
      jsonSchema.type = collection.type;
      jsonSchema[collection.type === 'array' ? 'items' : 'additionalProperties'] = convert(collection.item);
    },
  });
  return converted;
}

/** What `npm run schema` writes to scenario.schema.json. Draft 7 is the newest that every editor reads. */
export const jsonSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Handback scenario',
  ...convert(scenarioFile),
};
