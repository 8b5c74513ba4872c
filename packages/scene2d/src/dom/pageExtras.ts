// All that `pageCode.ts` stands for. Nothing may import this other than by its type.

import { AccessibleNodes } from './AccessibleNodes';
import { watchPlace } from './watchPlace';

export const PAGE_EXTRAS = { AccessibleNodes, watchPlace };
