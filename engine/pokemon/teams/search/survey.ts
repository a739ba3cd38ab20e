// Values every pair of choices in a position, spending most on the pairs that the best mixes turn on.
import type { Dice } from '../../../core/dice.ts';
import { bothSides, type Pair } from '../../../core/sides.ts';
import type { Position } from '../compact/position.ts';
import { Rolls } from '../compact/rolls.ts';
import { CHOICES, listChoices, openChoices } from '../compact/turn.ts';
import { calibrate } from './calibration.ts';
import { nearBest, normalised, solve } from '../../../core/mixes.ts';
import { evaluationOf } from './fitted.ts';
import { stakesAt, Tree } from './tree.ts';

export interface Survey {
  choices: Pair<number[]>;
  /** The first side's chance after each of its choices (rows) and each of the second side's (columns). */
  table: number[][];
  /** How natural each choice looks before any search. */
  priors: Pair<number[]>;
  /** The share of the budget that is spent. */
  spent: number;
}

const ROUNDS = 16;
/** What a round's playouts still count for after the next, whose tree knows more. */
const MEMORY = 0.8;
/** A choice that trails by this much gets 1/e of the attention, in the first round and in the last. */
const WIDEST = 0.06;
const NARROWEST = 0.02;

function blend(first: number[], second: number[], share: number): number[] {
  return first.map((value, index) => (1 - share) * value + share * second[index]);
}

/** Each choice that may be the best is tried against the other side's best mix. */
function attention({ choices, table, spent }: Survey, played?: Pair<number>): number[][] {
  const { value, mixes, chances } = solve(table);
  const tolerance = stakesAt(value) * (WIDEST + (NARROWEST - WIDEST) * spent);
  const rivals = bothSides((side) => {
    const near = nearBest(chances[side], tolerance);
    const made = choices[side].map((choice) => Number(choice === played?.[side]));
    return played ? blend(near, made, 0.3) : near;
  });
  const likely = bothSides((side) => blend(mixes[side], rivals[side], 0.4));
  return table.map((row, r) => row.map((_, c) => (rivals[0][r] * likely[1][c] + likely[0][r] * rivals[1][c]) / 2));
}

/** Yields after each round, until `budget` positions have been tried. `played` is a pair that must be valued well. */
export function* surveyRounds(
  position: Position,
  budget: number,
  dice: Dice,
  played?: Pair<number>,
): Generator<Survey> {
  const tree = new Tree(position, evaluationOf(position), new Rolls(dice), budget);
  const choices = bothSides((side) => listChoices(openChoices(position.trainers[side])));
  const priors = bothSides((side) =>
    normalised(choices[side].map((choice) => tree.priors[side * CHOICES + choice] || 1)),
  );
  const cells = choices[0].map(() => choices[1].map(() => ({ total: 0, count: 0 })));
  let shares = cells.map((row) => row.map(() => 1 / (cells.length * row.length)));
  for (let round = 1; round <= ROUNDS; round++) {
    const allowance = (budget * round) / ROUNDS - tree.positions;
    cells.forEach((row, r) =>
      row.forEach((cell, c) => {
        if (shares[r][c] * allowance < 1 && cell.count > 0) return;
        const end = tree.positions + shares[r][c] * allowance;
        cell.total *= MEMORY;
        cell.count *= MEMORY;
        do {
          cell.total += tree.playOut(choices[0][r], choices[1][c]);
          cell.count++;
        } while (tree.positions < Math.min(end, budget));
      }),
    );
    const table = cells.map((row) => row.map(({ total, count }) => total / count));
    const found = { choices, table, priors, spent: round / ROUNDS };
    yield found;
    shares = attention(found, played);
  }
}

/** The survey's last word, in chances that can be shown. `stillGoing` is called after each round. */
export function survey(
  position: Position,
  budget: number,
  dice: Dice,
  stillGoing: () => void,
  played?: Pair<number>,
): Survey {
  for (const found of surveyRounds(position, budget, dice, played)) {
    stillGoing();
    if (found.spent === 1) return { ...found, table: found.table.map((row) => row.map((value) => calibrate(value))) };
  }
  throw new Error('The survey stopped short of its budget');
}
