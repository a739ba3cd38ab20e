import type { PigEvent, PigMove } from '../../../engine/pig/model.ts';
import type { PigView } from '../../../engine/pig/types.ts';

export function apply(view: PigView, event: PigEvent): PigView {
  if (event.type === 'round') return { ...view, round: event.round };
  const { side } = event;
  if (event.type === 'leave') {
    const players = view.players.with(side, { ...view.players[side], hasLeft: true });
    return { ...view, players, turnTotal: side === view.mover ? 0 : view.turnTotal };
  }
  if (event.type === 'roll') {
    const { turnTotal } = event;
    return { ...view, last: event, turnTotal, standing: view.standing && { ...view.standing, turnTotal } };
  }
  const scores = view.scores.with(side, event.type === 'wipe' ? 0 : event.score);
  return { ...view, last: event, turnTotal: 0, scores };
}

/** The move that lies on the table. Someone who leaves takes theirs with them. */
export function moveShown({ last, players }: PigView): PigMove | null {
  return last && !players[last.side].hasLeft ? last : null;
}
