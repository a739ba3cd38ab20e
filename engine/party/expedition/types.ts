import type { PartyOptions } from '../battle/model.ts';
import type { ExpeditionAction, ExpeditionEvent, ExpeditionState } from './model.ts';
import type { ExpeditionView } from './view.ts';

export interface ExpeditionTypes {
  options: PartyOptions;
  state: ExpeditionState;
  action: ExpeditionAction;
  event: ExpeditionEvent;
  view: ExpeditionView;
  queries: Record<never, never>;
  jobs: Record<never, never>;
}
