export type { Fighter } from './model.ts';
export { duelOdds, type DuelOdds } from './odds.ts';
