import { expect, it } from 'vitest';
import { estimateChance } from './estimate.ts';

const teamOf = (size: number) => ({
  team: Array.from({ length: size }, () => ({ hp: 100, maxHp: 100, status: null })),
});

it('is even between equals, and in favour of the larger team', () => {
  expect(estimateChance({ trainers: [teamOf(1), teamOf(1)] })).toBe(0.5);
  expect(estimateChance({ trainers: [teamOf(2), teamOf(1)] })).toBeGreaterThan(0.8);
});
