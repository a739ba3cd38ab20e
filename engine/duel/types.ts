import type { DuelAction, DuelEvent, DuelOptions, DuelState, Fighter } from './model.ts';
import type { DuelOdds } from './odds.ts';

export interface DuelTypes {
  options: DuelOptions;
  state: DuelState;
  action: DuelAction;
  event: DuelEvent;
  view: DuelState;
  queries: { odds(fighters: [Fighter, Fighter]): DuelOdds };
  jobs: Record<never, never>;
}
