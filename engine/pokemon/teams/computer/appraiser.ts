import type { Pokemon, Side as SimSide } from '@pkmn/sim';
import { sum } from '../../../core/numbers.ts';
import { placeOf } from '../sim/battle.ts';
import { sleepLeft } from '../sim/secrets.ts';
import { meanDamage, usableMoves } from './damage.ts';
import { race, worth, type Firepower, type Runner } from './race.ts';
import { statusWorth } from './status-worth.ts';

const TURNS_LOST: Record<string, number> = { mustrecharge: 1, partiallytrapped: 0.8, confusion: 1.2 };
const FROZEN_TURNS = 40;
/** One race turns on small things, so three are run: even, and tilted each way. */
const TILTS = [0.9, 1, 1 / 0.9];
const RACE_WEIGHT = 0.5;
const VICTORY = 2;

export const standing = (side: SimSide): Pokemon[] => side.pokemon.filter(({ hp }) => hp > 0);

function material(side: SimSide): number {
  return sum(
    standing(side).map((pokemon) => {
      const isResting = pokemon.status === 'slp' && sleepLeft(pokemon).certain;
      const kept = (isResting ? 0.8 : statusWorth(pokemon.status)) - (pokemon.volatiles.leechseed ? 0.1 : 0);
      return worth(pokemon.hp, pokemon.maxhp) * kept;
    }),
  );
}

function idleTurns(pokemon: Pokemon): number {
  if (pokemon.status === 'frz') return FROZEN_TURNS;
  if (pokemon.status !== 'slp') return sum(Object.keys(pokemon.volatiles).map((id) => TURNS_LOST[id] ?? 0));
  const { most, certain } = sleepLeft(pokemon);
  return certain ? most : (most + 1) / 2;
}

function measureFirepower(user: Pokemon, target: Pokemon): Firepower {
  // The floor keeps a race between harmless Pokémon finite.
  const power = { steady: target.maxhp / 30, burst: 0 };
  for (const move of usableMoves(user)) {
    if (move.selfdestruct) continue;
    const damage = meanDamage(user, target, move, target.maxhp * 1.2);
    power.steady = Math.max(power.steady, move.flags.charge || move.flags.recharge ? damage / 2 : damage);
    power.burst = Math.max(power.burst, move.flags.charge ? damage / 2 : damage);
  }
  return power;
}

/** All that decides how hard a Pokémon hits and is hit. */
function profileOf(pokemon: Pokemon): string {
  const { side, species, modifiedStats: stats, volatiles, moveSlots } = pokemon;
  const screens = `${+!!volatiles.reflect}${+!!volatiles.lightscreen}${+!!volatiles.partialtrappinglock}`;
  const moves = moveSlots.map(({ pp }) => +(pp > 0)).join('');
  return `${side.n}${placeOf(pokemon)}${species.id}${screens}${moves} ${stats?.atk} ${stats?.def} ${stats?.spa}`;
}

/** Scores the positions of one search, in Pokémon. It remembers the damage that it has asked the simulator about. */
export class Appraiser {
  private readonly known = new Map<string, Map<string, Firepower>>();

  score(side: SimSide): number {
    const lead = material(side) - material(side.foe);
    if (side.battle.ended) return lead + VICTORY * Math.sign(lead);
    const teams = this.runners(side);
    const forecast = sum(TILTS.map((tilt) => race(teams, tilt))) / TILTS.length;
    return lead + RACE_WEIGHT * (forecast - lead);
  }

  /** The Pokémon still standing on this side, then on the other. */
  runners(side: SimSide): Runner[][] {
    const teams = [standing(side), standing(side.foe)];
    const profiles = teams.map((team) => team.map(profileOf));
    return teams.map((team, own) =>
      team.map((pokemon, index) => {
        const row = this.rowFor(profiles[own][index]);
        const against = teams[1 - own].map((foe, place) => {
          const profile = profiles[1 - own][place];
          const power = row.get(profile) ?? measureFirepower(pokemon, foe);
          row.set(profile, power);
          return power;
        });
        const isParalysed = pokemon.status === 'par';
        return {
          hp: pokemon.hp + 1.2 * (pokemon.volatiles.substitute?.hp ?? 0),
          maxHp: pokemon.maxhp,
          speed: pokemon.isActive ? pokemon.getStat('spe') : pokemon.storedStats.spe / (isParalysed ? 4 : 1),
          idle: idleTurns(pokemon),
          tempo: isParalysed ? 0.75 : 1,
          isOut: pokemon.isActive,
          against,
          index,
        };
      }),
    );
  }

  private rowFor(profile: string): Map<string, Firepower> {
    const row = this.known.get(profile) ?? new Map<string, Firepower>();
    this.known.set(profile, row);
    return row;
  }
}
