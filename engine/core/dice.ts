import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { requireInteger } from './validate.ts';

export interface Dice {
  /** A fair roll of 1 to `sides`. */
  roll(sides: number): number;
  /** Uniform on [0, 1), for chance that is not a die. It is left out of the tally. */
  fraction(): number;
}

/** How often each face came up, by the die's number of sides and then by face. */
export type Tally = Record<string, Record<string, number>>;

export interface SeededDice extends Dice {
  state(): number[];
}

function diceOn(generator: RandomGenerator): SeededDice {
  return {
    roll: (sides) => uniformInt(generator, 1, sides),
    fraction: () => uniformFloat64(generator),
    state: () => [...generator.getState()],
  };
}

export function seededDice(seed: number): SeededDice {
  requireInteger('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const generator = xoroshiro128plus(seed ^ (Math.floor(seed / 2 ** 32) * 0x9e37));
  // Without the jump, neighbouring seeds give patterned first rolls.
  generator.jump();
  return diceOn(generator);
}

export function resumeDice(state: readonly number[]): SeededDice {
  return diceOn(xoroshiro128plusFromState(state));
}

/** The same dice, with every roll counted into `tally`. */
export function countingDice(dice: Dice, tally: Tally): Dice {
  return {
    fraction: dice.fraction,
    roll(sides) {
      const face = dice.roll(sides);
      const faces = (tally[sides] ??= {});
      faces[face] = (faces[face] ?? 0) + 1;
      return face;
    },
  };
}

export function pick<T>(dice: Dice, choices: readonly T[]): T {
  return choices[Math.floor(dice.fraction() * choices.length)];
}
