import type { ExpeditionAction, ExpeditionEvent, ExpeditionOptions, ExpeditionState } from './model.ts';
import type { ExpeditionView } from './view.ts';

export interface ExpeditionTypes {
  options: ExpeditionOptions;
  state: ExpeditionState;
  action: ExpeditionAction;
  event: ExpeditionEvent;
  view: ExpeditionView;
  queries: Record<never, never>;
  jobs: Record<never, never>;
}
