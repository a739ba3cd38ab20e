import { expect, it } from 'vitest';
import { readChange, readD100 } from './typed.ts';

it('reads a percentile die', () => {
  expect(['00', '07', ' 100 ', '0', '101', '7.5', ''].map(readD100)).toEqual([100, 7, 100, null, null, null, null]);
});

it('reads a change of health only with its sign', () => {
  expect(['-7', '− 7', '+1,200', '7', '-0', '--7'].map(readChange)).toEqual([-7, -7, 1200, null, null, null]);
});
