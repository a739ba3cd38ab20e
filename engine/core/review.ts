// Splits a match's result into what the opening gave, what the dice did and what the players chose.
import type { Choice, Game, GameTypes, Judge, Side } from './game.ts';
import { sameAction, type Step } from './match.ts';
import type { Progress } from './task.ts';

export type Grade = 'inaccuracy' | 'mistake' | 'blunder';

/** The least cost of each grade, worst first. */
const GRADES: [Grade, number][] = [
  ['blunder', 0.05],
  ['mistake', 0.02],
  ['inaccuracy', 0.005],
];
/** Choices this close differ only by rounding. */
const ROUNDING = 2e-12;
/** Estimates are slow, so a long match is sampled. */
const MOST_ESTIMATES = 80;

/** Chances here are the deciding side's own. */
export interface Decision<Action = unknown> {
  /** The position at which it was made. */
  revision: number;
  side: Side;
  chosen: Choice<Action>;
  best: Choice<Action>;
  choices: Choice<Action>[];
  cost: number;
  grade: Grade | null;
}

/** Both figures are the first side's. */
export interface Point {
  revision: number;
  chance: number;
  /** What the dice of the step that led here did. An estimate has none. */
  luck: number;
}

export interface Account {
  opening: number;
  luck: number;
  cost: number;
}

export interface Review {
  exact: boolean;
  points: Point[];
  /** Only where there was more than one thing to do. */
  decisions: Decision[];
  players: [Account, Account];
}

export type Played<T extends GameTypes = GameTypes> = Pick<Step<T>, 'state' | 'action' | 'gaveUp'>;

function chanceFor(side: Side, firstSideChance: number): number {
  return side === 0 ? firstSideChance : 1 - firstSideChance;
}

export function gradeOf(cost: number): Grade | null {
  return GRADES.find(([, least]) => cost >= least)?.[0] ?? null;
}

function weigh(revision: number, side: Side, firstSideChoices: Choice<unknown>[], action: unknown): Decision {
  const choices = firstSideChoices.map((choice) => ({ ...choice, chance: chanceFor(side, choice.chance) }));
  const chosen = choices.find((choice) => sameAction(choice.action, action));
  if (!chosen) throw new Error(`Step ${revision + 1} holds an action that the rules do not allow`);
  const top = choices.reduce((a, b) => (b.chance > a.chance ? b : a));
  const best = top.chance - chosen.chance > ROUNDING ? top : chosen;
  const cost = best.chance - chosen.chance;
  return { revision, side, chosen, best, choices, cost, grade: gradeOf(cost) };
}

export function reviewMatch<T extends GameTypes>(
  game: Game<T>,
  judge: Judge<T>,
  steps: Played<T>[],
  progress: Progress,
): Review {
  const played = steps.filter(({ gaveUp }) => gaveUp === undefined);
  const stride = judge.exact ? 1 : Math.ceil(played.length / MOST_ESTIMATES);
  const points: Point[] = [];
  const decisions: Decision[] = [];

  played.forEach(({ state, action }, revision) => {
    if (revision % stride !== 0 && revision !== played.length - 1) return;
    const stillGoing = (): void => progress(revision / played.length);
    stillGoing();
    const winner = game.outcome(state)?.winner;
    const chance = winner === undefined ? judge.chance(state, stillGoing) : winner === null ? 0.5 : 1 - winner;
    let expected = judge.exact ? (points.at(-1)?.chance ?? chance) : chance;
    const open = judge.exact && revision > 0 ? judge.decision?.(played[revision - 1].state, stillGoing) : null;
    if (open && open.choices.length > 1) {
      const decision = weigh(revision - 1, open.side, open.choices, action);
      decisions.push(decision);
      expected = chanceFor(open.side, decision.chosen.chance);
    }
    points.push({ revision, chance, luck: chance - expected });
  });

  const luck = points.reduce((sum, point) => sum + point.luck, 0);
  const account = (side: Side): Account => ({
    opening: chanceFor(side, points[0].chance),
    luck: side === 0 ? luck : 0 - luck,
    cost: decisions.reduce((sum, decision) => sum + (decision.side === side ? decision.cost : 0), 0),
  });
  return { exact: judge.exact, points, decisions, players: [account(0), account(1)] };
}
