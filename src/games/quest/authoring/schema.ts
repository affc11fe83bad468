import type { Shape } from '../rules/world/fields.ts';
import { SHEET } from '../rules/world/sheet.ts';

function schemaOf(shape: Shape): object {
  switch (shape.kind) {
    case 'block':
    case 'text':
      return { type: ['string', 'number'] };
    case 'number':
      return { type: ['integer', 'string'], minimum: shape.least, maximum: shape.most };
    case 'flag':
      return { enum: [true, false, 'yes', 'no'] };
    case 'list':
      return { anyOf: [schemaOf(shape.item), { type: 'array', items: schemaOf(shape.item) }] };
    case 'table':
      return {
        type: 'object',
        additionalProperties: schemaOf(shape.entry),
        maxProperties: shape.most,
      };
    case 'record': {
      const { fields, required, short } = shape;
      const properties = Object.fromEntries(
        Object.entries(fields).map(([key, [field, description]]) => [
          key,
          { ...schemaOf(field.shape), description },
        ]),
      );
      const whole = { type: 'object', properties, required, additionalProperties: false };
      return short ? { anyOf: [{ type: 'string' }, whole] } : whole;
    }
  }
}

export const WORLD_SCHEMA: object = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'A world for Quest',
  ...schemaOf(SHEET.shape),
};
