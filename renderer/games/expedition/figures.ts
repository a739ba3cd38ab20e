// The expedition's heroes, as figures of the cast.
import type { Figure } from '../../../cast/figure.ts';
import { heroFigure } from '../../../cast/heroes.ts';
import type { HeroView } from '../../../engine/expedition/view/party.ts';
import '../../ui/cast/figure.ts';
import { roster } from '../party/roster/store.ts';

/** A figure that stays the same object is not drawn again. */
const drawn = new Map<string, Figure>();

/** `member` is the hero's id in the roster, which holds their look. */
export function figureOf(
  { name, race, class: kind }: Pick<HeroView, 'name' | 'race' | 'class'>,
  member?: string,
): Figure {
  const look = roster.value.entries.find(({ id }) => id === member)?.look;
  const hero = { name, race, class: kind, look };
  const key = JSON.stringify(hero);
  const figure = drawn.get(key) ?? heroFigure(hero);
  drawn.set(key, figure);
  return figure;
}
