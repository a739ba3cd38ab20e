import { z } from 'zod';

export const paceSchema = z.enum(['classic', 'companion']);
export type Pace = z.infer<typeof paceSchema>;

export const TICK_MS: Record<Pace, number> = { classic: 1000, companion: 20 * 60_000 };

/** In Companion ticks. */
export const HOUR = 3_600_000 / TICK_MS.companion;
export const DAY = 24 * HOUR;
