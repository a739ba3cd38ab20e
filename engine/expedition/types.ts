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
  health: number;
  played: string;
  better: Advice;
}

export interface GradedFight {
  revision: number;
  number: number;
  /** As it stands inside a sentence. */
  foe: string;
  /** The health that it cost the player, and that it costs the expert on average from the same start. */
  lost: number;
  expert: number;
  grade: 'better' | 'level' | 'costly' | 'dear' | 'delegated';
}

export interface ExpeditionDetails {
  /** Empty until the review is complete. */
  verdict: string;
  /** The worst first. */
  lapses: Lapse[];
  fights: GradedFight[];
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
