import { pick, type Dice } from '../../core/dice.ts';
import { bothSides, type Side, type Pair } from '../../core/sides.ts';
import type { Progress } from '../../core/task.ts';
import { SPECIES } from '../dex.ts';
import type { Species } from '../species.ts';
import { openingChance } from './choices.ts';
import { countStates, Table } from './table.ts';

export interface Opponent {
  number: number;
  /** That of the chosen Pokémon against this one. */
  chance: number;
}

/** A fair battle is no further than this from even. */
export const FAIR_MARGIN = 0.15;
/** A random battle is drawn from the matchups that solve in a few milliseconds. */
const QUICK_STATES = 500_000;

/** One number for each matchup solved here, so that a cancelled ranking loses little. */
const known = new Map<string, number>();

function oddsOf(species: Pair<Species>, progress: Progress): number {
  const key = `${species[0].name}/${species[1].name}`;
  const chance = known.get(key) ?? openingChance(new Table(species), progress);
  known.set(key, chance);
  return chance;
}

const unevenness = (chance: number): number => Math.abs(chance - 0.5);

/** The other 150, the most even battle first. `side` is the chosen one's, which settles a tie in speed. */
export function rankOpponents(chosen: Species, side: Side, progress: Progress<Opponent[]>): Opponent[] {
  const others = SPECIES.filter((other) => other !== chosen);
  let ranked: Opponent[] = [];
  for (const other of others) {
    const share = ranked.length / others.length;
    const matchup = bothSides((at) => (at === side ? chosen : other));
    const firsts = oddsOf(matchup, () => progress(share));
    ranked = [...ranked, { number: other.number, chance: side === 0 ? firsts : 1 - firsts }];
    ranked.sort((a, b) => unevenness(a.chance) - unevenness(b.chance));
    progress(ranked.length / others.length, ranked);
  }
  return ranked;
}

export function randomFairMatchup(dice: Dice, progress: Progress): Pair<Species> {
  for (;;) {
    const species = bothSides(() => pick(dice, SPECIES));
    if (species[0] === species[1] || countStates(species) > QUICK_STATES) continue;
    if (unevenness(oddsOf(species, () => progress(0))) <= FAIR_MARGIN) return species;
  }
}
