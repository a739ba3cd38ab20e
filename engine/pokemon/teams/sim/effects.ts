// The passing effects on a Pokémon that is out, as far as both players can tell.
import type { Pokemon } from '@pkmn/sim';
import type { Effect } from '../model.ts';

/** The simulator splits Special in two and moves both halves together. */
export const STAT_NAMES: Record<string, string> = {
  atk: 'Attack',
  def: 'Defense',
  spa: 'Special',
  spe: 'Speed',
  accuracy: 'Accuracy',
  evasion: 'Evasion',
};

const VOLATILES: Record<string, Omit<Effect, 'id'>> = {
  substitute: { label: 'Substitute', helps: true },
  reflect: { label: 'Reflect', helps: true },
  lightscreen: { label: 'Light Screen', helps: true },
  mist: { label: 'Mist', helps: true },
  bide: { label: 'Biding', helps: true },
  rage: { label: 'Raging', helps: true },
  invulnerability: { label: 'Out of reach', helps: true },
  twoturnmove: { label: 'Charging', helps: true },
  lockedmove: { label: 'Rampaging', helps: false },
  focusenergy: { label: 'Focus Energy', helps: false },
  confusion: { label: 'Confused', helps: false },
  leechseed: { label: 'Seeded', helps: false },
  disable: { label: 'Move disabled', helps: false },
  mustrecharge: { label: 'Must recharge', helps: false },
};

/**
 * Whether the other side's Wrap or the like holds this Pokémon. After two hits nobody knows if it goes on, so for one
 * turn after its end the simulator marks both Pokémon, the holder first.
 */
export function gripOn({ volatiles, side }: Pokemon): 'sure' | 'perhaps' | null {
  const { partiallytrapped: held, fakepartiallytrapped: ended } = volatiles;
  if (held) return held.maybeLocked ? 'perhaps' : 'sure';
  const holders = side.foe.active[0].volatiles.fakepartiallytrapped;
  return ended && holders && holders.effectOrder < ended.effectOrder ? 'perhaps' : null;
}

function trapEffects(pokemon: Pokemon): Effect[] {
  const [foe] = pokemon.side.foe.active;
  const grip = gripOn(pokemon);
  const hold = gripOn(foe);
  if (grip && foe.lastMove) {
    return [
      { id: 'trapped', label: `${grip === 'sure' ? 'Held' : 'Perhaps held'} by ${foe.lastMove.name}`, helps: false },
    ];
  }
  if (!hold || !pokemon.lastMove) return [];
  return [{ id: 'trapping', label: `${pokemon.lastMove.name} ${hold === 'sure' ? 'goes' : 'may go'} on`, helps: true }];
}

export function effectsOn(pokemon: Pokemon): Effect[] {
  const { boosts, volatiles, hp, transformed, species } = pokemon;
  if (hp === 0) return [];
  const stages = Object.entries(boosts)
    .filter(([stat, stage]) => stage !== 0 && stat in STAT_NAMES)
    .map(([id, stage]) => ({
      id,
      label: `${STAT_NAMES[id]} ${stage > 0 ? '+' : '−'}${Math.abs(stage)}`,
      helps: stage > 0,
    }));
  return [
    ...(transformed ? [{ id: 'transformed', label: `Copy of ${species.name}`, helps: true }] : []),
    ...trapEffects(pokemon),
    ...stages,
    ...Object.keys(volatiles).flatMap((id) => (VOLATILES[id] ? [{ id, ...VOLATILES[id] }] : [])),
  ];
}
