// A battle's review: whether it went as the odds said, what would have helped, and where it turned.
import { seededDice } from '../../core/dice.ts';
import type { Played } from '../../core/game.ts';
import { Refusal } from '../../core/result.ts';
import type { Point, Review } from '../../core/review-model.ts';
import { reviewMatch } from '../../core/review.ts';
import type { Progress } from '../../core/task.ts';
import { formatNumber } from '../../core/words.ts';
import { describe } from '../battle/describe.ts';
import { endingOf } from '../battle/field.ts';
import { compressFoes, countFoes, describeFoes, expandFoes } from '../battle/foes.ts';
import type { BattleState, FoeRun } from '../battle/model.ts';
import { outcome, summary } from '../battle/summary.ts';
import { rest } from '../character.ts';
import type { PartyTypes } from '../types.ts';
import { FLOORS } from './difficulty.ts';
import { chanceFrom, forecastFrom } from './forecast.ts';
import { forecaster, largestFit } from './sizing.ts';

/** Each step of a review plays the battle to its end, which for a longer one would take hours. */
const MOST_ROUNDS_REVIEWED = 2000;
const RUNS_FOR_ADVICE = 4000;
/** A change in the chance of winning that is well clear of the forecast's noise. */
const NOTABLE = 0.1;
const MOST_TURNS = 3;
const MOST_LINES = 3;

export interface TurningPoint {
  revision: number;
  round: number;
  /** In the party's chance of winning. */
  change: number;
  caption: string;
}

export interface BattleFindings {
  verdict: string;
  advice: string[];
  turns: TurningPoint[];
}

type Steps = Played<PartyTypes>[];

const OPENINGS = {
  ahead: 'Your party started out stronger',
  even: 'The fight could have gone either way',
  behind: 'The enemies started out stronger',
};

/** In a battle that only the dice decided. */
const LUCK = {
  ahead: { victory: 'No surprise.', defeat: 'Bad luck.' },
  even: { victory: 'A little good luck.', defeat: 'A little bad luck.' },
  behind: { victory: 'Good luck!', defeat: 'A hard fight from the start.' },
};

function verdictOf(steps: Steps, opening: number): string {
  const { state } = steps[steps.length - 1];
  const start = opening >= FLOORS.fair ? 'ahead' : opening > 1 - FLOORS.fair ? 'even' : 'behind';
  const ending = endingOf(state);
  if (ending !== 'victory' && ending !== 'defeat') {
    const end = ending === 'flight' ? 'You got away.' : ending === 'draw' ? 'Nobody could win.' : 'You gave up.';
    return `${OPENINGS[start]}. ${end}`;
  }
  const isWon = ending === 'victory';
  const isUpset = start === (isWon ? 'behind' : 'ahead');
  const told = `${OPENINGS[start]}, ${isUpset ? 'but' : 'and'} you ${isWon ? 'won' : 'lost'}.`;
  const hadChoices =
    state.byHand !== null || steps.some(({ action }) => action && !['round', 'foes'].includes(action.type));
  return hadChoices ? told : `${LUCK[start][ending]} ${told}`;
}

/** Each piece of advice is forecast before it is given. */
function adviceFor({ heroes, foes, monsters }: BattleState, opening: number): string[] {
  const party = heroes.map(({ start }) => start);
  const rested = forecaster(party.map(rest), monsters, seededDice(1), RUNS_FOR_ADVICE);
  const restedChance = rested(foes).winRate;
  const needsRest = party.some(({ hp, maxHp }) => hp < maxHp) && restedChance - opening >= NOTABLE;
  const advice = needsRest ? ['Rest before you fight: your party set out hurt.'] : [];
  if (restedChance >= FLOORS.fair) return advice;

  const front = (count: number): FoeRun[] => compressFoes(expandFoes(foes).slice(0, count));
  const total = countFoes(foes);
  const fair = largestFit(total - 1, (count) => rested(front(count)).winRate >= FLOORS.fair);
  if (fair === 0)
    return [
      ...advice,
      `Gain some levels or friends first: ${describeFoes(front(1), monsters)} is already a hard fight.`,
    ];
  return [
    ...advice,
    `Take on ${describeFoes(front(fair), monsters)} in place of all ${formatNumber(total)}, and you will usually win.`,
  ];
}

/** Who fell or rose, and otherwise the last blows, of the side that gained. */
function captionOf(steps: Steps, isGain: boolean): string {
  const events = steps.flatMap((step) => step.events).filter(({ type }) => type !== 'end' && type !== 'round');
  const lines = events.flatMap(describe);
  const marked = lines.filter(({ tone }) => (isGain ? tone === 'good' || tone === 'big' : tone === 'bad'));
  const helped = events.filter(
    (event) => 'damage' in event && ((event.type === 'hero-attack') === event.damage > 0) === isGain,
  );
  const told = [marked, helped.flatMap(describe), lines].find((some) => some.length > 0) ?? [];
  return told
    .slice(-MOST_LINES)
    .map(({ text }) => text)
    .join(' ');
}

function turningPoints(steps: Steps, points: Point[]): TurningPoint[] {
  return points
    .slice(1)
    .map((point, place) => ({ ...point, from: points[place].revision, change: point.chance - points[place].chance }))
    .filter(({ change }) => Math.abs(change) >= NOTABLE)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, MOST_TURNS)
    .sort((a, b) => a.revision - b.revision)
    .map(({ from, revision, change }) => ({
      revision,
      round: steps[revision].state.round,
      change,
      caption: captionOf(steps.slice(from + 1, revision + 1), change > 0),
    }));
}

/** A battle that the game master has conceded waits to be accepted, and its chance is no longer the dice's. */
function chanceAt(state: BattleState): number {
  return state.table?.concession ? Number(endingOf(state) === 'victory') : chanceFrom(state);
}

export function reviewBattle(steps: Steps, progress: Progress): Review<BattleFindings> {
  const [{ state: first }] = steps;
  if (forecastFrom(first).meanRounds > MOST_ROUNDS_REVIEWED) {
    throw new Refusal('no-review', 'A battle this long has no review. You can still replay it.');
  }
  const review = reviewMatch({ outcome, summary }, { exact: false, grades: false, chance: chanceAt }, steps, progress);
  const opening = review.points[0].chance;
  const isWon = endingOf(steps[steps.length - 1].state) === 'victory';
  const details = {
    verdict: verdictOf(steps, opening),
    advice: isWon ? [] : adviceFor(first, opening),
    turns: turningPoints(steps, review.points),
  };
  return { ...review, details };
}
