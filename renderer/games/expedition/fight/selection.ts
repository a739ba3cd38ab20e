// Narrows the legal plays down as the player picks a die, an ability and a target, in either order.
import type { HeroAction } from '../../../../engine/expedition/fight/model.ts';
import type { BoardView } from '../../../../engine/expedition/view/board.ts';

export interface Selection {
  die?: number;
  skill?: { hero: number; slot: number };
  /** A potion waits for whoever is to drink it. */
  potion?: true;
  /** The dice picked so far for a reroll. */
  reroll?: number[];
}

export function playsFor(plays: HeroAction[], { die, skill, potion, reroll }: Selection): HeroAction[] {
  if (reroll) return [];
  return plays.filter((play) => {
    if (play.type === 'potion') return potion;
    return (
      !potion && play.die === (die ?? play.die) && (!skill || (play.hero === skill.hero && play.slot === skill.slot))
    );
  });
}

/** Fills in the die where only one face fits the ability. An own die is spent only if it is picked. */
export function completed(plays: HeroAction[], { dice, owners }: BoardView, selection: Selection): Selection {
  if (!selection.skill || selection.die !== undefined) return selection;
  const fitting = playsFor(plays, selection).flatMap((play) => (play.type === 'place' ? [play.die] : []));
  return fitting.length > 0 && fitting.every((die) => die >= owners.length && dice[die] === dice[fitting[0]])
    ? { ...selection, die: fitting[0] }
    : selection;
}

/** The plays that lack only a target, if the selection has got that far. */
export function aimedPlays(plays: HeroAction[], selection: Selection): HeroAction[] {
  return selection.potion || (selection.skill && selection.die !== undefined) ? playsFor(plays, selection) : [];
}

export const targetOf = (play: HeroAction): number => (play.type === 'potion' ? play.hero : play.target);
