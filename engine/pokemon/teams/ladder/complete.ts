// Fills in what has not been seen of a team, from what teams like it usually hold.
import type { Dice } from '../../../core/dice.ts';
import { drawWeighted } from '../../../core/mixes.ts';
import { sumBy } from '../../../core/numbers.ts';
import { dex } from '../sim/battle.ts';
import { suggestedMoves } from '../sim/suggested.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, type Member } from '../team.ts';
import { LADDER_USAGE, randomUsage, type Usage, type UsualSet } from './usage.ts';

/** Gives the index of one of the weights. */
export type Picker = (weights: number[]) => number;

export const likeliest: Picker = (weights) => weights.indexOf(Math.max(...weights));
export const byChance =
  (dice: Dice): Picker =>
  (weights) =>
    drawWeighted(dice, weights);

/** What a set's weight is multiplied by for each move that was seen and that it lacks. */
const MISFIT = 0.002;

/** A random team gives itself away by its levels, which are set for each species. */
export function usageFor(shown: Member[], ladder = LADDER_USAGE): Usage {
  const random = randomUsage();
  return shown.every(({ species, level }) => level === (random[species]?.level ?? level)) ? random : ladder;
}

/** The usual sets of its species, each as likely as the moves that were seen make it. */
function setsLike({ species, moves: seen }: Member, usage: Usage): UsualSet[] {
  const sets = usage[species]?.sets ?? [{ moves: suggestedMoves(dex.species.get(species)), weight: 1 }];
  return sets.map(({ moves, weight }) => ({
    moves,
    weight: weight * MISFIT ** seen.filter((move) => !moves.includes(move)).length,
  }));
}

/** The moves that were seen come first. */
function withAllMoves(member: Member, usage: Usage, pick: Picker): Member {
  const sets = setsLike(member, usage);
  const extra = sets[pick(sets.map(({ weight }) => weight))].moves.filter((move) => !member.moves.includes(move));
  const moves = [...member.moves];
  while (moves.length < MAX_MOVES && extra.length > 0) {
    const weights = extra.map((move) => sumBy(sets, (set) => (set.moves.includes(move) ? set.weight : 0)));
    moves.push(...extra.splice(pick(weights), 1));
  }
  return { ...member, moves };
}

/** How likely each other species is to be the next that a team shows. */
function nextSpecies(shown: string[], usage: Usage): { species: string; weight: number }[] {
  return Object.entries(usage)
    .filter(([species]) => !shown.includes(species))
    .map(([species, { lead, later, partners }]) => ({
      species,
      weight: shown.length === 0 ? lead : shown.reduce((weight, other) => weight * (partners[other] ?? 1), later),
    }));
}

/** A whole team of `size` that begins with `shown`, whose members hold the moves that are known. */
export function completeTeam(shown: Member[], size: number, pick: Picker, usage = usageFor(shown)): Member[] {
  const members = [...shown];
  while (members.length < size) {
    const present = members.map((member) => member.species);
    const next = nextSpecies(present, usage);
    const { species } = next[pick(next.map(({ weight }) => weight))];
    const level = usage[species].level ?? shown[pick(shown.map(() => 1))]?.level ?? 100;
    members.push({ species, nickname: '', level, moves: [] });
  }
  return members.map((member) => withAllMoves(member, usage, pick));
}

/** A team such as people bring to OU, at level 100. */
export function ladderTeam(dice: Dice): Member[] {
  return completeTeam([], MAX_TEAM_SIZE, byChance(dice), LADDER_USAGE);
}
