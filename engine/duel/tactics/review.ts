import type { Played } from '../../core/game.ts';
import { bestBy, sum, sumBy } from '../../core/numbers.ts';
import type { Decision, Review } from '../../core/review-model.ts';
import { gradeOf } from '../../core/review.ts';
import { decisionAmong, reviewRounds, type JudgedRound, type RoundDetails, type Surprise } from '../../core/rounds.ts';
import { bothSides, otherSide, SIDES, type Pair, type Side } from '../../core/sides.ts';
import type { Progress } from '../../core/task.ts';
import { capitalize, percent } from '../../core/words.ts';
import { choicesIn, matchChance, roundGame, type RoundGame } from './chances.ts';
import type { TacticsState } from './model.ts';
import { damageChances } from './solver.ts';
import { attacksOf, type Stance } from './stances.ts';
import type { TacticsTypes } from './types.ts';
import { seatsOf, statusOf } from './view.ts';

/** Each attack's dice, with the chance of as much damage or, where it was less than usual, of as little. */
function surprisesIn(after: TacticsState, stances: Pair<Stance>): Surprise[] {
  const surprises = SIDES.flatMap((side): Surprise[] => {
    const thrown = after.dice.throws[side];
    if (!thrown) return [];
    const { name } = seatsOf(after)[side];
    const chances = damageChances(attacksOf(stances)[side], after.fighters[side]);
    const damage = sum(thrown.faces);
    if (damage > sumBy(chances, (chance, amount) => chance * amount))
      return [{ text: `a hit by ${name} for ${damage} HP`, chance: sum(chances.slice(damage)), favours: side }];
    const text = damage === 0 ? `a miss by ${name}` : `a hit by ${name} for only ${damage} HP`;
    return [{ text, chance: sum(chances.slice(0, damage + 1)), favours: otherSide(side) }];
  });
  return surprises.sort((a, b) => a.chance - b.chance);
}

/** Names the other side's stance against which the error lost most. */
function reasonFor({ side, chosen, best, choices }: Decision, game: RoundGame, before: TacticsState): string {
  const other = otherSide(side);
  const ownChance = (own: number, theirs: number): number =>
    side === 0 ? game.table[own][theirs] : 1 - game.table[theirs][own];
  const loss = (theirs: number): number =>
    game.mixes[other][theirs] * (ownChance(choices.indexOf(best), theirs) - ownChance(choices.indexOf(chosen), theirs));
  const worst = bestBy([...game.open[other].keys()], loss);
  const share = game.mixes[other][worst];
  const threat = `${capitalize(game.open[other][worst])} ${share > 0.995 ? 'every time' : `${percent(share, 0)} of the time`}`;
  return `At best play, ${seatsOf(before)[other].name} uses ${threat} here. ${best.label} does better against that than ${chosen.label}.`;
}

/** A round is two steps, one for each choice. Both are weighed from the position before either. */
function judgeRound(steps: Played<TacticsTypes>[], to: number, stances: Pair<Stance>, progress: Progress): JudgedRound {
  const from = Math.max(0, to - 2);
  const before = steps[from].state;
  const game = roundGame(before, progress);
  const chosen = bothSides((side) => game.open[side].indexOf(stances[side]));
  const decide = (side: Side): Decision => {
    const revision = steps[to - 1].state.picks[side] === null ? to - 1 : from;
    const decision = decisionAmong(choicesIn(game, side), game.mixes[side], { revision, side, index: chosen[side] });
    const grade = gradeOf(decision.cost);
    return grade
      ? { ...decision, grade, position: statusOf(before), reason: reasonFor(decision, game, before) }
      : decision;
  };
  return {
    turn: steps[to].state.round,
    from,
    to,
    chance: game.value,
    expected: game.table[chosen[0]][chosen[1]],
    mixes: game.mixes,
    decisions: bothSides(decide),
    surprises: surprisesIn(steps[to].state, stances),
    settled: true,
  };
}

export function review(steps: Played<TacticsTypes>[], progress: Progress): Review<RoundDetails> {
  const rounds = steps.flatMap(({ events }, revision) =>
    events.flatMap((event) => (event.type === 'reveal' ? [judgeRound(steps, revision, event.stances, progress)] : [])),
  );
  const { state, gaveUp = null } = steps[steps.length - 1];
  return reviewRounds(rounds, { end: matchChance(state, progress), exact: true, word: 'Round', details: { gaveUp } });
}
