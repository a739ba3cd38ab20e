// How a run's events are played back.
import type { ExpeditionAction, ExpeditionEvent } from '../../../engine/expedition/model.ts';
import type { ExpeditionView } from '../../../engine/expedition/view/view.ts';

export function apply(view: ExpeditionView, event: ExpeditionEvent): ExpeditionView {
  const { scene } = view;
  if (scene.type !== 'fight') return view;
  if (event.type === 'phase') {
    const units = scene.board.units.map((unit) => (unit.phases > 1 ? { ...unit, phase: unit.phase + 1 } : unit));
    return { ...view, scene: { ...scene, board: { ...scene.board, units } } };
  }
  if (!('changes' in event)) return view;
  const units = scene.board.units.map((unit, index) => {
    const change = event.changes.findLast((each) => each.unit === index && each.name === unit.name);
    return change ? { ...unit, hp: change.hp, guard: change.guard } : unit;
  });
  return { ...view, scene: { ...scene, board: { ...scene.board, units, dice: event.dice } } };
}

/** Only within one roll of one round does a press still mean what it did. */
export function keepsChoice(
  { scene: shown }: ExpeditionView,
  { scene: next }: ExpeditionView,
  action: ExpeditionAction | null,
): boolean {
  if (shown.type !== 'fight' || next.type !== 'fight') return false;
  const before = shown.position.fight;
  const after = next.position.fight;
  const isSameDie = action?.type !== 'place' || shown.board.dice[action.die] === after.dice[action.die];
  return before.round === after.round && before.rerolls === after.rerolls && isSameDie;
}
