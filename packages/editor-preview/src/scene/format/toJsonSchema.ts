import { toJSONSchema } from 'zod/mini';
import { documentSchema } from './schema';

/** The content of scene.schema.json. Draft 7 is the one that every editor reads. */
export const toJsonSchema = (): object => ({
  title: 'Oriel scene',
  ...toJSONSchema(documentSchema, { target: 'draft-7' }),
});
