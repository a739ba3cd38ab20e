// How a run's events are played back.
import type { ExpeditionAction, ExpeditionEvent } from '../../../engine/expedition/model.ts';
import type { ExpeditionView } from '../../../engine/expedition/view/view.ts';
import type { Cue } from '../../ui/match/table.ts';

export function apply(view: ExpeditionView, event: ExpeditionEvent): ExpeditionView {
  const { scene } = view;
  if (scene.type !== 'fight' || !('changes' in event)) return view;
  const units = scene.board.units.map((unit, index) => {
    const change = event.changes.findLast((each) => each.unit === index && each.name === unit.name);
    return change ? { ...unit, hp: change.hp, guard: change.guard } : unit;
  });
  return { ...view, scene: { ...scene, board: { ...scene.board, units, dice: event.dice } } };
}

export function cue(event: ExpeditionEvent): Cue {
  switch (event.type) {
    case 'deed': {
      const kinds = event.changes.map(({ kind }) => kind);
      const sound =
        kinds.includes('damage') || kinds.includes('sickened') ? 'hit' : kinds.includes('heal') ? 'gain' : 'miss';
      // The player's own placing is shown at once, and its flashes play on over the new position.
      return { ms: event.face === null && event.name !== 'Potion' ? 620 : 0, sound };
    }
    case 'round':
    case 'reroll':
      return { ms: 0, sound: 'roll' };
    case 'phase':
      return { ms: 2200, sound: 'loss' };
    case 'victory':
      return { ms: 1000, sound: 'gain' };
    case 'end':
      return { ms: 1000 };
    default:
      return { ms: 0 };
  }
}

/** Only within one roll of one round does a press still mean what it did. */
export function keepsChoice(
  { scene: shown }: ExpeditionView,
  { scene: next }: ExpeditionView,
  action: ExpeditionAction | null,
): boolean {
  if (shown.type !== 'fight' || next.type !== 'fight') return false;
  const [before, after] = [shown.position.fight, next.position.fight];
  const isSameDie = action?.type !== 'place' || shown.board.dice[action.die] === after.dice[action.die];
  return before.round === after.round && before.rerolls === after.rerolls && isSameDie;
}
