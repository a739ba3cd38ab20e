import { expect, it } from 'vitest';
import { seededDice } from '../../../core/dice.ts';
import { floats, layer } from './layer.ts';

const dice = seededDice(1);

function drawn(length) {
  const numbers = floats(length);
  numbers.set(numbers.map(() => dice.fraction() - 0.5));
  return numbers;
}

it.each([
  { rows: 1, width: 32, least: -Infinity, step: 1 },
  { rows: 7, width: 96, least: 0, step: 1 },
  { rows: 40, width: 64, least: -Infinity, step: 3 },
])('gives what plain 32-bit arithmetic does, to the last bit, for %o', ({ rows, width, least, step }) => {
  const [start, inputs, weights] = [width, rows * step, rows * width].map(drawn);
  const out = floats(width + 1);
  layer(out.subarray(0, width), start, inputs, weights, least, step);
  const expected = Array.from(start, (total, column) => {
    for (let row = 0; row < rows; row++)
      total = Math.fround(total + Math.fround(inputs[row * step] * weights[row * width + column]));
    return Math.max(least, total);
  });
  expect([...out]).toEqual([...expected, 0]);
});
