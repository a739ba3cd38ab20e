import type { Character, EnemyKind } from '../../../engine/index.ts';

export function plainForecast(options: { party: Character[]; enemies: (EnemyKind | Record<'hp' | 'die' | 'dice' | 'bonus' | 'attacks' | 'miss' | 'reward', number>)[]; runs: number }): {
  winRate: number;
  fallRates: number[];
  meanRounds: number;
};
