import { z } from 'zod';
import type { Look } from '../../cast/look.ts';

/** With no upper end, since a newer version may have more choices. */
const place = z.int().min(0);

export const lookSchema: z.ZodType<Look> = z.object({
  face: place,
  hair: place,
  skin: place,
  hairColour: place,
  clothes: place,
});
