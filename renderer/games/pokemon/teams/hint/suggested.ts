import type { TeamAction } from '../../../../../engine/pokemon/teams/model.ts';
import { Store } from '../../../../ui/store.ts';

/** Set as a hint is shown, so that the board can move the focus ring to the choice that it names. */
export const suggested = new Store<TeamAction | null>(null);
