// Narrows the legal plays down as the player picks a die, an ability and a target, in either order.
import type { Play } from '../../../../engine/expedition/fight/model.ts';

export interface Selection {
  die?: number;
  skill?: { hero: number; slot: number };
  /** A potion waits for whoever is to drink it. */
  potion?: true;
  /** The dice picked so far for a reroll. */
  reroll?: number[];
}

export function playsFor(plays: Play[], { die, skill, potion, reroll }: Selection): Play[] {
  if (reroll) return [];
  return plays.filter((play) => {
    if (play.type === 'potion') return potion;
    return (
      !potion && play.die === (die ?? play.die) && (!skill || (play.hero === skill.hero && play.slot === skill.slot))
    );
  });
}

/** Fills in the die where only one face fits the ability. */
export function completed(plays: Play[], dice: number[], selection: Selection): Selection {
  if (!selection.skill || selection.die !== undefined) return selection;
  const fitting = playsFor(plays, selection).flatMap((play) => (play.type === 'place' ? [play.die] : []));
  return fitting.length > 0 && fitting.every((die) => dice[die] === dice[fitting[0]])
    ? { ...selection, die: fitting[0] }
    : selection;
}

/** The plays that lack only a target, if the selection has got that far. */
export function aimedPlays(plays: Play[], selection: Selection): Play[] {
  return selection.potion || (selection.skill && selection.die !== undefined) ? playsFor(plays, selection) : [];
}

export const targetOf = (play: Play): number => (play.type === 'potion' ? play.hero : play.target);
