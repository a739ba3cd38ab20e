import type { BattleEvent } from '../../../../engine/pokemon/model.ts';
import type { BattleView } from '../../../../engine/pokemon/view.ts';

export function apply(view: BattleView, event: BattleEvent): BattleView {
  const state = structuredClone(view.state);
  if (event.type === 'hit') state.hp[event.side] = event.hp;
  if (event.type === 'stage') state.stages[event.side][event.stat] = event.stage;
  return { ...view, state };
}
