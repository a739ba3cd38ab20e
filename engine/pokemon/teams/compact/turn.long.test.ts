import { expect, it } from 'vitest';
import { anyMoveTeams, compareWithSimulator } from './testing.ts';

it('the compact model rolls and plays as the simulator does, with all 165 moves', () => {
  const { positions, uses, faults } = compareWithSimulator(
    Array.from({ length: 110 }, (_, seed) => anyMoveTeams(seed)),
  );
  expect(faults).toEqual([]);
  expect(uses.size).toBe(165);
  expect(positions).toBeGreaterThan(4000);
});
