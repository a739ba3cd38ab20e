// What an action has done that deserves a moment before the next page.
import type { RunAction } from '../../../engine/league/model.ts';
import type { Growth, OwnCard, RunView } from '../../../engine/league/types.ts';

export type News = { type: 'travel' } | { type: 'joining'; pokemon: OwnCard } | { type: 'evolving'; growth: Growth[] };

/** A machine has none: its taker was shown as it would be. Nor has the champion's cave, which is off the road. */
export function newsOf(action: RunAction, before: RunView, { box, isChampion }: RunView): News | undefined {
  if (action.type === 'travel' && !isChampion) return { type: 'travel' };
  if (action.type === 'recruit') return { type: 'joining', pokemon: box[box.length - 1] };
  if (action.type !== 'gift' || before.gifts[action.offer].move) return undefined;
  const was = before.box[action.to];
  const after = box[action.to];
  const learned = after.moves.map(({ name }) => name).filter((move) => !was.known.some(({ name }) => name === move));
  return { type: 'evolving', growth: [{ before: was, after, learned }] };
}
