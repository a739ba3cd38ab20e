// Splits a match's result into what the opening gave, what the dice did and what the players chose.
import type { Game, GameTypes, Judge, Played } from './game.ts';
import { sameAction } from './match.ts';
import type { Choice, Account, Decision, Grade, Point, Review } from './review-model.ts';
import { scoreOf } from './seats.ts';
import type { Side } from './sides.ts';
import type { Progress } from './task.ts';

/** The least cost of each grade, worst first. */
const GRADES: [Grade, number][] = [
  ['blunder', 0.05],
  ['mistake', 0.02],
  ['inaccuracy', 0.005],
];
/** Choices this close differ only by rounding. */
const ROUNDING = 2e-12;
/** Where nothing is graded, a long match is sampled. */
const MOST_ESTIMATES = 80;

function chanceFor(side: Side, firstSideChance: number): number {
  return side === 0 ? firstSideChance : 1 - firstSideChance;
}

export function gradeOf(cost: number): Grade | null {
  return GRADES.find(([, least]) => cost >= least)?.[0] ?? null;
}

export function weigh(revision: number, side: Side, firstSideChoices: Choice[], action: unknown): Decision {
  const choices = firstSideChoices.map((choice) => ({ ...choice, chance: chanceFor(side, choice.chance) }));
  const chosen = choices.find((choice) => sameAction(choice.action, action));
  if (!chosen) throw new Error(`Step ${revision + 1} holds an action that the rules do not allow`);
  const top = choices.reduce((a, b) => (b.chance > a.chance ? b : a));
  const best = top.chance - chosen.chance > ROUNDING ? top : chosen;
  const cost = best.chance - chosen.chance;
  return { revision, side, chosen, best, choices, cost, grade: gradeOf(cost) };
}

export function reviewMatch<T extends GameTypes>(
  game: Pick<Game<T>, 'outcome' | 'summary'>,
  judge: Judge<T>,
  steps: Played<T>[],
  progress: Progress,
): Review {
  const played = steps.filter(({ gaveUp }) => gaveUp === undefined);
  const stride = judge.grades ? 1 : Math.ceil(played.length / MOST_ESTIMATES);
  const points: Point[] = [];
  const decisions: Decision[] = [];

  played.forEach(({ state, action, events }, revision) => {
    if (revision % stride !== 0 && revision !== played.length - 1) return;
    const stillGoing = (): void => progress(revision / played.length);
    stillGoing();
    const outcome = game.outcome(state);
    const chance = outcome ? scoreOf(outcome, 0) : judge.chance(state, stillGoing);
    let expected = judge.grades ? (points.at(-1)?.chance ?? chance) : chance;
    const open = judge.grades && revision > 0 ? judge.decision?.(played[revision - 1].state, stillGoing) : null;
    if (open && open.choices.length > 1) {
      const decision = weigh(revision - 1, open.side, open.choices, action);
      const before = played[revision - 1].state;
      const explained = decision.grade && {
        position: game.summary(before).status,
        reason: judge.reason?.(before, decision.best.action),
        ...judge.explain?.(before, decision.best.action, decision.chosen.action),
      };
      decisions.push({ ...decision, ...explained });
      expected = chanceFor(open.side, decision.chosen.chance);
    }
    const luck = chance - expected;
    points.push({
      revision,
      chance,
      luck,
      ...(judge.caption && luck !== 0 && { caption: judge.caption(events, luck) }),
    });
  });

  const luck = points.reduce((sum, point) => sum + point.luck, 0);
  const account = (side: Side): Account => ({
    opening: chanceFor(side, points[0].chance),
    luck: side === 0 ? luck : 0 - luck,
    cost: decisions.reduce((sum, decision) => sum + (decision.side === side ? decision.cost : 0), 0),
  });
  return { exact: judge.exact, graded: judge.grades, points, decisions, players: [account(0), account(1)] };
}
