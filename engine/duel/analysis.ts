import type { Analysis, Judge } from '../core/game.ts';
import { caption } from './describe.ts';
import type { DuelState } from './model.ts';
import { asChance, solveDuel } from './odds.ts';
import type { DuelTypes } from './types.ts';

/** Hit points never rise, so one table serves the whole match. */
function judge({ fighters: [a, b], hp }: DuelState): Judge<DuelTypes> {
  const atLeastOne = (side: number): number => Math.max(1, hp[side]);
  const chanceAt = solveDuel({ ...a, hp: atLeastOne(0) }, { ...b, hp: atLeastOne(1) }, { aWins: 1, bothFall: 0.5 });
  return {
    exact: true,
    grades: true,
    caption,
    chance({ hp: [hpA, hpB] }) {
      if (hpB <= 0) return hpA <= 0 ? 0.5 : 1;
      return hpA <= 0 ? 0 : asChance(chanceAt(hpA, hpB));
    },
  };
}

export const analysis: Analysis<DuelTypes> = { jobs: {}, judge };
