// What teams of some kind usually hold. `npm run strength -- usage FOLDER` counts those of Showdown's ladder.
import { seededDice } from '../../../core/dice.ts';
import { randomTeam } from '../sim/sets.ts';
import counted from './usage.json';

export interface UsualSet {
  moves: string[];
  weight: number;
}

export interface UsualSpecies {
  /** Weights, for being sent out first and for being the next new one after that. */
  lead: number;
  later: number;
  /** What its weight is multiplied by in a team that has another species. 1 where left out. */
  partners: Record<string, number | undefined>;
  sets: UsualSet[];
  /** Only where the format sets a level for each species. */
  level?: number;
}

/** By species. */
export type Usage = Record<string, UsualSpecies>;

/** In the file, a species' sets are their weights by their moves, as in `"Surf, Rest": 1.5`. */
type Filed = Omit<UsualSpecies, 'sets'> & { sets: Record<string, number> };

export const LADDER_USAGE: Usage = Object.fromEntries(
  Object.entries<Filed>(counted).map(([species, usual]) => {
    const sets = Object.entries(usual.sets).map(([moves, weight]) => ({ moves: moves.split(', '), weight }));
    return [species, { ...usual, sets }];
  }),
);

const RANDOM_TEAMS = 100;
let drawn: Usage | undefined;

/** That of Showdown's Random Battle, from a sample of its teams. */
export function randomUsage(): Usage {
  if (drawn) return drawn;
  const dice = seededDice(1);
  drawn = {};
  for (const { species, level, moves } of Array.from({ length: RANDOM_TEAMS }, () => randomTeam(dice)).flat()) {
    const usual = (drawn[species] ??= { lead: 0, later: 0, partners: {}, sets: [], level });
    usual.lead++;
    usual.later++;
    usual.sets.push({ moves, weight: 1 });
  }
  return drawn;
}
