/** The stats that some move changes. */
export type Staged = 'atk' | 'def' | 'spe';
export type Stats = Record<'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe', number>;

export interface Effect {
  target: 'self' | 'foe';
  stat: Staged;
  stages: number;
}

export interface Move {
  name: string;
  type: string;
  category: 'physical' | 'special' | 'status';
  power: number;
  effect?: Effect;
}

export interface Species {
  number: number;
  name: string;
  types: string[];
  /** At level 50. */
  stats: Stats;
  moves: Move[];
}

export type MoveRow = [name: string, type: string, category: Move['category'], power: number, effect?: Effect];
export type SpeciesRow = [name: string, types: string[], baseStats: number[], moves: number[]];
export type TypeChart = Record<string, Record<string, number>>;
