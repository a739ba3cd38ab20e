// Whose turn it is: the enemies in line, then the characters in order.
import { isStanding, type Field } from './field.ts';

/** Gives the turn to the next character who can act, or ends the round. */
export function passTurn(field: Field, after: number): void {
  const next = field.heroes.findIndex(
    (hero, index) => index > after && isStanding(hero) && !field.sittingOut.includes(index),
  );
  field.turn = next < 0 || field.fled || field.foes.every(({ hp }) => hp === 0) ? null : next;
}

/** Gives the turn to the next standing enemy, or after the last to the party. */
export function passFoeTurn(field: Field, after: number): void {
  const next = field.foes.findIndex(({ hp }, index) => index > after && hp > 0);
  field.foeTurn = next < 0 || !field.heroes.some(isStanding) ? null : next;
  if (field.foeTurn !== null) return;
  field.sittingOut = field.heroes.flatMap((hero, index) => (isStanding(hero) ? [] : [index]));
  passTurn(field, -1);
}

export function openRound(field: Field): void {
  if (field.turn !== null || field.foeTurn !== null) return;
  field.events.push({ type: 'round', round: ++field.round });
  passFoeTurn(field, -1);
}
