// Counts species, partners and sets in real teams, of which a battle shows only a part.
import { writeFileSync } from 'node:fs';
import { sum, sumBy } from '../../../engine/core/numbers.ts';
import type { Usage, UsualSet } from '../../../engine/pokemon/teams/ladder/usage.ts';
import { dex } from '../../../engine/pokemon/teams/sim/battle.ts';
import { ouProblems } from '../../../engine/pokemon/teams/sim/legality.ts';
import { suggestedMoves } from '../../../engine/pokemon/teams/sim/suggested.ts';
import { MAX_MOVES, type Member } from '../../../engine/pokemon/teams/team.ts';
import { gamesIn, teamsIn } from './games.ts';

const FILE = 'engine/pokemon/teams/ladder/usage.json';
const MOST_MOVES = 12;
const MOST_SETS = 16;
const REFITS = 12;
/** In teams: how much the sets are pulled towards moves that go together freely, and partners towards no effect. */
const SET_PRIOR = 2;
const PARTNER_PRIOR = 8;
/** The effects of five partners are multiplied, though they overlap, so each is weakened. */
const PARTNER_POWER = 0.5;

const rounded = (value: number): number => Number(value.toPrecision(2));

function subsets(moves: string[], size: number): string[][] {
  if (size === 0) return [[]];
  return moves.flatMap((move, index) => subsets(moves.slice(index + 1), size - 1).map((rest) => [move, ...rest]));
}

function isLegal(species: string, moves: string[]): boolean {
  const team = [{ species, nickname: '', level: 100, moves }];
  return ouProblems(team).length === 0;
}

/**
 * A move that was not shown may still have been there. So each Pokémon's count is shared between all the whole sets that
 * hold what it showed, by their weights so far, and that is repeated (expectation-maximisation).
 */
function setsOf(species: string, showings: string[][]): UsualSet[] {
  const suggested = suggestedMoves(dex.species.get(species));
  const sightings = [...showings.flat(), ...suggested];
  const timesSeen = (move: string): number => sightings.filter((seen) => seen === move).length;
  const pool = [...new Set(sightings)].sort((a, b) => timesSeen(b) - timesSeen(a)).slice(0, MOST_MOVES);
  const sets = subsets(pool, Math.min(MAX_MOVES, pool.length));
  const free = sets.map((moves) => moves.reduce((product, move) => product * timesSeen(move), 1));
  const prior = free.map((weight) => (SET_PRIOR * weight) / sum(free));
  const fitting = showings.map((shown) => [...sets.keys()].filter((at) => shown.every((m) => sets[at].includes(m))));
  let weights = prior;
  for (let refit = 0; refit < REFITS; refit++) {
    const next = [...prior];
    for (const indexes of fitting) {
      const total = sumBy(indexes, (index) => weights[index]);
      for (const index of indexes) next[index] += weights[index] / total;
    }
    weights = next;
  }
  const ranked = sets.map((moves, index) => ({ moves, weight: weights[index] })).sort((a, b) => b.weight - a.weight);
  // A species that was seldom seen keeps few sets.
  return ranked
    .slice(0, Math.min(MOST_SETS, 2 + showings.length))
    .filter(({ moves }) => isLegal(species, moves))
    .map(({ moves, weight }) => ({ moves, weight: rounded(weight) }));
}

export function countUsage(teams: Member[][]): Usage {
  const lists = teams.map((team) => team.map(({ species }) => species));
  const teamsWith = (...species: string[]): number =>
    lists.filter((list) => species.every((one) => list.includes(one))).length;
  const all = [...new Set(lists.flat())].sort();
  const entries = all.map((species) => {
    // Of the times that a team showed a new Pokémon and this one could have been it, how often it was.
    const chances = sumBy(lists, (list) => (list.includes(species) ? list.indexOf(species) : list.length - 1));
    const leads = lists.filter(([lead]) => lead === species).length;
    const lifts = all.map((other): [string, number] => {
      const expected = (teamsWith(species) * teamsWith(other)) / lists.length;
      const lift = (teamsWith(species, other) + PARTNER_PRIOR) / (expected + PARTNER_PRIOR);
      return [other, other === species ? 1 : rounded(lift ** PARTNER_POWER)];
    });
    const showings = teams.flat().flatMap((member) => (member.species === species ? [member.moves] : []));
    const usual = {
      lead: leads,
      later: rounded((teamsWith(species) - leads + 0.5) / (chances + 1)),
      partners: Object.fromEntries(lifts.filter(([, lift]) => Math.abs(lift - 1) > 0.06)),
      sets: setsOf(species, showings),
    };
    return [species, usual] as const;
  });
  return Object.fromEntries(entries.filter(([, { sets }]) => sets.length > 0));
}

/** Only games of OU at level 100 are counted. */
export function writeUsage(folder: string): void {
  const teams = teamsIn(gamesIn(folder).filter(({ log }) => log.format === 'OU'));
  const usage = countUsage(teams.filter((team) => team.every(({ level }) => level === 100)));
  const filed = Object.entries(usage).map(([species, usual]) => {
    const sets = Object.fromEntries(usual.sets.map(({ moves, weight }) => [moves.join(', '), weight]));
    return [species, { ...usual, sets }];
  });
  writeFileSync(FILE, JSON.stringify(Object.fromEntries(filed)));
  console.log(`Counted ${teams.length} teams into ${FILE}. Format it with Prettier, and raise each reviewVersion.`);
}
