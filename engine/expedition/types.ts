import type { ExpeditionAction, ExpeditionEvent, ExpeditionOptions, Run } from './model.ts';
import type { ExpeditionQueries } from './queries.ts';
import type { ExpeditionView } from './view/view.ts';

/** What the expert would do, and why. */
export interface Advice {
  steps: { action: ExpeditionAction; text: string }[];
  why: string;
}

/** A round or a pick that a review finds clearly worse than the expert's. */
export interface Lapse {
  /** The position at which the choosing began. */
  revision: number;
  /** As in "Fight 3, round 2". */
  title: string;
  /** In shares of a win, and in health. */
  cost: number;
  health: number;
  played: string;
  better: Advice;
}

export interface ExpeditionDetails {
  lapses: Lapse[];
  /** The party's health at the start of each fight, and what the fight took. */
  fights: { revision: number; foe: string; health: number; lost: number }[];
}

export interface ExpeditionTypes {
  options: ExpeditionOptions;
  state: Run;
  action: ExpeditionAction;
  event: ExpeditionEvent;
  view: ExpeditionView;
  queries: ExpeditionQueries;
  jobs: Record<never, never>;
}
