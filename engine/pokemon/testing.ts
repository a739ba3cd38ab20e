import { speciesNamed } from './dex.ts';
import type { BattleOptions, BattleState, Player } from './model.ts';
import { setup } from './rules.ts';
import type { Move, Species } from './species.ts';

export function optionsFor(first: string, second: string, player: Player = 'person'): BattleOptions {
  return {
    players: [
      { species: first, player },
      { species: second, player },
    ],
  };
}

export function opening(first: string, second: string, changes: Partial<BattleState> = {}): BattleState {
  return { ...setup(optionsFor(first, second)).state, ...changes };
}

/** A real species with other moves or health, for situations that no real matchup has. */
export function altered(name: string, moves: Move[], hp?: number): Species {
  const species = speciesNamed(name);
  return { ...species, moves, stats: { ...species.stats, hp: hp ?? species.stats.hp } };
}
