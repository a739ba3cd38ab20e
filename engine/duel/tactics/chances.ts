// From a solved duel to the chances of a whole match, and the best mixes of its next round.
import { solve, type Solution } from '../../core/mixes.ts';
import type { Choice } from '../../core/review-model.ts';
import { bothSides, type Pair, type Side } from '../../core/sides.ts';
import type { Progress } from '../../core/task.ts';
import { capitalize } from '../../core/words.ts';
import type { Fighter } from '../model.ts';
import type { Position, TacticsAction } from './model.ts';
import { isDuelOver, winsNeeded } from './rules.ts';
import { SolvedDuel } from './solver.ts';
import { openStances, type Stance } from './stances.ts';

/** Only the latest duel is kept. Its odds, the computer's choices, hints and its review share it. */
let latest: SolvedDuel | undefined;

export function solvedFor(fighters: Pair<Fighter>, progress: Progress): SolvedDuel {
  if (!latest?.covers(fighters)) latest = new SolvedDuel(fighters, progress);
  return latest;
}

/** The first side's chance of the match, given its chance of the duel in hand. */
function matchChanceFrom(duelChance: number, position: Position, solved: SolvedDuel): number {
  const [first, second] = position.wins;
  const ifWon = chanceAtScore([first + 1, second], position, solved);
  const ifLost = chanceAtScore([first, second + 1], position, solved);
  return ifLost + duelChance * (ifWon - ifLost);
}

function chanceAtScore(wins: Pair<number>, position: Position, solved: SolvedDuel): number {
  const needed = winsNeeded(position);
  if (Math.max(...wins) >= needed) return wins[0] >= needed ? 1 : 0;
  const [a, b] = position.fighters;
  return matchChanceFrom(solved.chance([a.hp, b.hp], null), { ...position, wins }, solved);
}

/** The first side's chance of the match with best play by both. At its end, this is the result. */
export function matchChance(position: Position, progress: Progress): number {
  const { fighters, hp, last, wins, bestOf } = position;
  const solved = solvedFor(fighters, progress);
  if (!isDuelOver(position)) return matchChanceFrom(solved.chance(hp, last), position, solved);
  return bestOf === 1 && wins[0] === wins[1] ? 0.5 : chanceAtScore(wins, position, solved);
}

export interface RoundGame extends Solution {
  open: Pair<Stance[]>;
  /** The first side's chance of the match, by its own open stance and then the other's. */
  table: number[][];
}

/** The round to come, as a game of its own. */
export function roundGame(position: Position, progress: Progress): RoundGame {
  const { fighters, hp, last } = position;
  const solved = solvedFor(fighters, progress);
  const open = bothSides((side) => openStances(last, side));
  const ifLost = matchChanceFrom(0, position, solved);
  const stake = matchChanceFrom(1, position, solved) - ifLost;
  const table = open[0].map((own) => open[1].map((other) => ifLost + stake * solved.chanceAfter(hp, [own, other])));
  return { open, table, ...solve(table) };
}

/** A side's open stances, each with its chance against the other's best mix. */
export function choicesIn({ open, chances }: RoundGame, side: Side): Choice<TacticsAction>[] {
  return open[side].map((stance, index) => ({
    action: { type: 'pick', side, stance },
    label: capitalize(stance),
    chance: chances[side][index],
  }));
}
