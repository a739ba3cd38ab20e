export type { Fighter } from './model.ts';
export { duelOdds, type DuelOdds } from './odds.ts';
export { tacticsOdds } from './tactics/solver.ts';
