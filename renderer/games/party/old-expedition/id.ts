import type { OLD_EXPEDITION as Stored } from '../../../../engine/party/old-expedition/id.ts';

/** Screens take only types from the engine, so the id is repeated. */
export const OLD_EXPEDITION: typeof Stored = 'expedition';
