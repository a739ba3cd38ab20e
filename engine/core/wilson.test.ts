import { expect, it } from 'vitest';
import { wilson } from './wilson.ts';

it('stays between 0 and 1 when all runs end alike', () => {
  for (let runs = 1; runs <= 200; runs++) {
    expect(wilson(0, runs)[0]).toBeGreaterThanOrEqual(0);
    expect(wilson(runs, runs)[1]).toBeLessThanOrEqual(1);
  }
});
