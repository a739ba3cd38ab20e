// The words above and below the fighters, which say what is going on.
import { otherSide, SIDES, type Side } from '../../../../engine/core/sides.ts';
import type { TacticsTypes } from '../../../../engine/duel/tactics/types.ts';
import type { Stage } from '../../../ui/match/table.ts';

/** Of the match once it is over, and before that of the duel. */
export function winnerOn({ view, outcome }: Stage<TacticsTypes>): Side | null {
  return outcome ? (SIDES.find((side) => outcome.placings[otherSide(side)] === 2) ?? null) : view.taker;
}

/** The last round's cards stay on show, under the next round's number only where somebody is about to choose. */
export function headingOf({ view, cause, settled, controls }: Stage<TacticsTypes>): string {
  if (!view.last || view.hasChosen.includes(true) || cause?.event.type === 'reveal') return `Round ${view.round + 1}`;
  if (!settled || view.isDuelOver) return `Round ${view.round}`;
  return controls ? `Round ${view.round + 1}` : `After round ${view.round}`;
}

/** What hangs on the dice that are in the air, or what came of a roll to hit. Null if there is nothing to say of them. */
function diceCaption({ seats, cause, event }: Stage<TacticsTypes>): string | null {
  const latest = cause?.event ?? event;
  if (latest?.type === 'initiative') return 'Who goes first?';
  if (latest?.type === 'roll-off') return 'Who gets up first?';
  if (latest?.type !== 'aim') return null;
  const { name } = seats[latest.side];
  if (cause?.name === 'die') return `${name} needs ${latest.needs} or more…`;
  return `${name} rolls ${latest.roll} and ${latest.hits ? 'hits!' : 'misses.'}`;
}

export function captionOf(stage: Stage<TacticsTypes>): string {
  const { view, seats, cause, controls, outcome } = stage;
  const winner = winnerOn(stage);
  if (winner !== null) return `${seats[winner].name} wins${outcome || view.bestOf === 1 ? '' : ` duel ${view.duel}`}!`;
  if (outcome) return 'Both have fallen!';
  if (cause?.event.type === 'reveal' || view.hasChosen.includes(true)) return '';
  if (view.last) return diceCaption(stage) ?? view.meetings[view.last[0]][view.last[1]].words;
  if (!controls) return '';
  return view.opponent === 'person' ? 'Pick a stance with your keys. Hide your hand!' : 'Pick a stance!';
}
