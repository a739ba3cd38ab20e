// Keeps the record of what each side has shown, for battles with hidden teams.
import type { Battle } from '@pkmn/sim';
import { bothSides, otherSide, type Pair, type Side } from '../../../core/sides.ts';
import type { Sighting } from '../model.ts';
import { identify, placeOf } from './battle.ts';

/** By side and place, the moves that can only be a Pokémon's own: none that Transform or Mimic lent it. */
export type OwnMoves = Pair<string[][]>;

export function ownMoves(battle: Battle): OwnMoves {
  return bothSides((side) =>
    battle.sides[side].pokemon
      .toSorted((a, b) => placeOf(a) - placeOf(b))
      .map(({ moveSlots }) =>
        moveSlots
          .map(({ move }) => move)
          .filter((name) => !moveSlots.some((slot) => slot.virtual && slot.move === name)),
      ),
  );
}

/** `own` is as it was before the lines of `log`. */
export function seenAfter(before: Pair<Sighting[]>, log: string[], own: OwnMoves): Pair<Sighting[]> {
  const seen = structuredClone(before);
  const reveal = (side: Side, place: number, names: string[]): void => {
    const sighting = seen[side].find((known) => known.place === place);
    const shown = names.filter((name) => own[side][place].includes(name));
    if (sighting) sighting.moves = [...new Set([...sighting.moves, ...shown])].sort();
  };
  const targets: Pair<number> = [0, 0];
  for (const line of log) {
    const [, kind, subject = '', first = '', second = ''] = line.split('|');
    const actor = identify(subject);
    if (!actor) continue;
    const { side, place } = actor;
    const foe = otherSide(side);
    if (kind === 'switch' && !seen[side].some((known) => known.place === place)) seen[side].push({ place, moves: [] });
    if (kind === 'move') targets[side] = identify(second)?.place ?? 0;
    // A move that comes from another, as from Metronome, says nothing of its user.
    if (kind === 'move' && !line.includes('[from]')) reveal(side, place, [first]);
    if (kind === '-start' && first === 'Disable') reveal(side, place, [second]);
    if (kind === '-start' && first === 'Mimic') reveal(foe, targets[side], [second]);
    if (kind === '-transform') reveal(foe, targets[side], own[foe][targets[side]]);
  }
  return seen;
}
