// How often the guess at a team names what it shows next, on games that the count left out.
import { sumBy } from '../../../engine/core/numbers.ts';
import { completeTeam, likeliest, nextSpecies, setsLike } from '../../../engine/pokemon/teams/ladder/complete.ts';
import type { Usage } from '../../../engine/pokemon/teams/ladder/usage.ts';
import { READY_MADE } from '../../../engine/pokemon/teams/ready-made.ts';
import type { Member } from '../../../engine/pokemon/teams/team.ts';
import { meanOver, percent } from '../figures.ts';
import { countUsage } from './count.ts';
import { FOLDS, gamesIn, outside, teamsIn } from './games.ts';

/** The baseline: every set of the ready-made teams is as likely as any other. */
function readyMadeUsage(): Usage {
  const usage: Usage = {};
  for (const { species, moves } of READY_MADE.flatMap(({ members }) => members)) {
    const usual = (usage[species] ??= { lead: 0, later: 0, partners: {}, sets: [] });
    usual.later++;
    usual.sets.push({ moves, weight: 1 });
  }
  return usage;
}

/** For each move as it is first shown: the chance that a drawn guess, made just before, holds it. */
function moveScores(member: Member, usage: Usage): number[] {
  return member.moves.map((move, index) => {
    const seen = member.moves.slice(0, index);
    const sets = setsLike({ ...member, moves: seen }, usage);
    const kept = (moves: string[]): number => {
      const extra = moves.filter((other) => !seen.includes(other));
      return extra.includes(move) ? Math.min(1, (4 - seen.length) / extra.length) : 0;
    };
    return sumBy(sets, ({ moves, weight }) => weight * kept(moves)) / sumBy(sets, ({ weight }) => weight);
  });
}

/** The same for the one likeliest guess, which a replay is reviewed with. */
function likeliestScores(member: Member, usage: Usage): number[] {
  return member.moves.map((move, index) => {
    const [guess] = completeTeam([{ ...member, moves: member.moves.slice(0, index) }], 1, likeliest, usage);
    return Number(guess.moves.includes(move));
  });
}

/** For each Pokémon after the lead: whether it is among as many of the likeliest as the team has unseen. */
function speciesScores(team: Member[], usage: Usage, named: (unseen: number) => number): number[] {
  const species = team.map((member) => member.species);
  return species.slice(1).map((next, index) => {
    const ranked = nextSpecies(species.slice(0, index + 1), usage).sort((a, b) => b.weight - a.weight);
    return Number(ranked.slice(0, named(5 - index)).some((guess) => guess.species === next));
  });
}

const SCORES: Record<string, (team: Member[], usage: Usage) => number[]> = {
  'The next new move is in a drawn guess': (team, usage) => team.flatMap((member) => moveScores(member, usage)),
  'The next new move is in the likeliest guess': (team, usage) => team.flatMap((one) => likeliestScores(one, usage)),
  'The next new move is in under 1 guess in 100': (team, usage) =>
    team.flatMap((member) => moveScores(member, usage)).map((chance) => Number(chance < 0.01)),
  'The next new Pokémon is the likeliest': (team, usage) => speciesScores(team, usage, () => 1),
  'The next new Pokémon is among the likeliest': (team, usage) => speciesScores(team, usage, (unseen) => unseen),
};

export function measureGuesses(folder: string): void {
  const games = gamesIn(folder);
  const counted = Array.from({ length: FOLDS }, (_, fold) => countUsage(teamsIn(outside(games, fold))));
  const baseline = readyMadeUsage();
  for (const [name, score] of Object.entries(SCORES)) {
    const figures = [(fold: number) => counted[fold], () => baseline].map((usageFor) => {
      const scores = games.map((game) => teamsIn([game]).flatMap((team) => score(team, usageFor(game.fold))));
      const { mean, margin, count } = meanOver(scores.map((one) => ({ sum: sumBy(one, Number), count: one.length })));
      return `${percent(mean)} ± ${percent(margin)} of ${count}`;
    });
    console.log(`${name}: ${figures[0]} from the count, ${figures[1]} from the ready-made teams`);
  }
}
