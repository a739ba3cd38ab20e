import type { Choice } from '../../core/review-model.ts';
import type { Pair } from '../../core/sides.ts';
import type { Combatant } from '../../party/character.ts';
import type { Fighter } from '../model.ts';
import type { FairHealth } from './fair.ts';
import type { Position, TacticsAction, TacticsEvent, TacticsOptions, TacticsState } from './model.ts';
import type { TacticsView } from './view.ts';

/** Each side's open stances, with their shares of its best mix. */
export type TacticsHint = Pair<(Choice<TacticsAction> & { share: number })[]>;

export interface TacticsTypes {
  options: TacticsOptions;
  state: TacticsState;
  action: TacticsAction;
  event: TacticsEvent;
  view: TacticsView;
  queries: { fighter(character: Combatant): Fighter };
  jobs: {
    /** The first side's chance of the match. */
    odds(position: Position): number;
    fairHealth(fighters: Pair<Fighter>): FairHealth;
  };
}
