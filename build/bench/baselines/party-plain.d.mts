import type { Character, EnemyKind } from '../../../engine/index.ts';

export function plainForecast(options: { party: Character[]; enemies: EnemyKind[]; runs: number }): {
  winRate: number;
  fallRates: number[];
  meanRounds: number;
};
