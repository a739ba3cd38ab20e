// The review of a game in which both sides choose at once. It splits a result into the opening, luck, guesses and costs.
import { bestBy, sum } from './numbers.ts';
import type { Account, Choice, Decision, Point, Review } from './review-model.ts';
import { bothSides, type Pair, type Side } from './sides.ts';

/** Something that the dice did, as in "a critical hit on Chansey", and how likely it was. */
export interface Surprise {
  text: string;
  chance: number;
  favours: Side;
}

/** One choice by each side that has one, and what came of it. Several rounds may share a turn. */
export interface Round {
  turn: number;
  /** The revision before either side chose, and the one after the dice. */
  from: number;
  to: number;
  /** These three are the first side's. */
  chance: number;
  guess: number;
  luck: number;
  /** For each side that had more than one thing to do, the best mix over its decision's choices. */
  mixes: Pair<number[]>;
  /** The least likely first. */
  surprises: Surprise[];
  /** Why a choice was not weighed, where a record leaves it out. */
  notes?: string[];
  /** False while only a first quick look has been taken. */
  settled: boolean;
}

export interface RoundDetails {
  rounds: Round[];
  /** The side that gave up, if one did. */
  gaveUp: number | null;
  /** The record stops before the match has a result. */
  isCutShort?: boolean;
}

/** What a game calls the thing that it counts. */
export type TurnWord = 'Turn' | 'Round';

export interface Judgement extends Pick<Round, 'chance' | 'mixes'> {
  /** The first side's chance after the choices, but before the dice. */
  expected: number;
  decisions: Pair<Decision | null>;
}

export type JudgedRound = Judgement & Omit<Round, 'guess' | 'luck'>;

/** A choice against the other side's best mix, not yet graded. Whatever is in the side's own best `mix` costs nothing. */
export function decisionAmong(
  choices: Choice[],
  mix: number[],
  made: { revision: number; side: Side; index: number },
): Decision {
  const { revision, side, index } = made;
  const chosen = choices[index];
  const best = mix[index] > 0 ? chosen : bestBy(choices, (choice) => mix[choices.indexOf(choice)]);
  return { revision, side, chosen, best, choices, cost: Math.max(0, best.chance - chosen.chance), grade: null };
}

/** One before each turn, and one at the end. */
function pointsOf(rounds: Round[], end: number, word: TurnWord): Point[] {
  const points: Point[] = [];
  let luck = 0;
  rounds.forEach((round, index) => {
    if (round.turn !== rounds[index - 1]?.turn) {
      points.push({ revision: round.from, chance: round.chance, luck, label: `${word} ${round.turn}` });
      luck = 0;
    }
    luck += round.luck;
  });
  return [...points, { revision: rounds.at(-1)?.to ?? 0, chance: end, luck, label: 'The end' }];
}

/** `end` is the first side's result or, where the match stopped short, its chance as it stood. */
export function reviewRounds<More extends Pick<RoundDetails, 'gaveUp'>>(
  judged: JudgedRound[],
  { end, exact, word, details }: { end: number; exact: boolean; word: TurnWord; details: More },
): Review<More & RoundDetails> {
  const rounds = judged.map((round, index) => {
    const { turn, from, to, chance, expected, decisions, mixes, surprises, notes, settled } = round;
    const guess = expected - (chance - (decisions[0]?.cost ?? 0) + (decisions[1]?.cost ?? 0));
    const luck = (judged[index + 1]?.chance ?? end) - expected;
    return { turn, from, to, chance, guess, luck, mixes, surprises, settled, ...(notes && { notes }) };
  });
  const points = pointsOf(rounds, end, word);
  const account = (side: Side): Account => {
    const own = (share: number): number => (side === 0 ? share : 0 - share);
    return {
      opening: side + own(points[0].chance),
      luck: own(sum(rounds.map(({ luck }) => luck))),
      guesses: own(sum(rounds.map(({ guess }) => guess))),
      cost: sum(judged.map(({ decisions }) => decisions[side]?.cost ?? 0)),
    };
  };
  return {
    exact,
    graded: true,
    points,
    decisions: judged.flatMap(({ decisions }) => decisions.flatMap((decision) => decision ?? [])),
    players: bothSides(account),
    details: { ...details, rounds },
  };
}
