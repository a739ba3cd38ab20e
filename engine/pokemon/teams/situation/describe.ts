// The way back: the described position of a battle.
import type { Battle, Pokemon, Side as SimSide } from '@pkmn/sim';
import { bothSides } from '../../../core/sides.ts';
import { STAGE_FACTORS } from '../compact/conditions.ts';
import { dex, placeOf } from '../sim/battle.ts';
import { STATUSES } from '../team.ts';
import { FLAGS, nothingPassing, STAGED, type Squad, type Passing, type Situation, type Standing } from './model.ts';

const nameOf = (id?: string): string | undefined => (id ? dex.moves.get(id).name : undefined);

function standingOf(pokemon: Pokemon, name: string): Standing {
  const { set, baseMoveSlots, statusState } = pokemon;
  const species = dex.species.get(set.species).name;
  const moves = baseMoveSlots.map(({ move }) => move);
  const status = STATUSES.find((known) => pokemon.hp > 0 && known === pokemon.status) ?? null;
  const used = baseMoveSlots.filter(({ pp, maxpp }) => pp < maxpp);
  return {
    member: { species, nickname: name === species ? '' : name, level: set.level, moves, evs: set.evs, ivs: set.ivs },
    health: pokemon.hp / pokemon.maxhp,
    status,
    slept: status === 'slp' ? statusState.startTime - statusState.time : 0,
    isResting: status === 'slp' && statusState.source === pokemon,
    spent: Object.fromEntries(used.map(({ move, pp, maxpp }) => [move, maxpp - pp])),
  };
}

function timesApplied(pokemon: Pokemon, stat: 'spe' | 'atk', penalty: number): number {
  const staged = Math.min(999, Math.floor(pokemon.storedStats[stat] * STAGE_FACTORS[pokemon.boosts[stat] + 6]));
  return Math.max(0, Math.round(Math.log(pokemon.getStat(stat) / Math.max(1, staged)) / Math.log(penalty)));
}

function passingOf(pokemon: Pokemon): Passing {
  const { volatiles, boosts, maxhp, side, species, types, transformed, moveSlots } = pokemon;
  const { substitute, residualdmg, twoturnmove, lockedmove, disable, bide, partialtrappinglock: grip } = volatiles;
  const original = side.foe.pokemon.find(({ baseSpecies }) => transformed && baseSpecies.id === species.id);
  const penalties = { spe: timesApplied(pokemon, 'spe', 0.25), atk: timesApplied(pokemon, 'atk', 0.5) };
  const isUsual =
    penalties.spe === Number(pokemon.status === 'par') && penalties.atk === Number(pokemon.status === 'brn');
  return {
    stages: Object.fromEntries(STAGED.filter((stat) => boosts[stat] !== 0).map((stat) => [stat, boosts[stat]])),
    flags: FLAGS.filter((flag) => flag in volatiles),
    substitute: substitute && substitute.hp / ((maxhp >> 2) + 1),
    toxic: residualdmg?.counter,
    penalties: isUsual ? undefined : penalties,
    charging: nameOf(twoturnmove?.move),
    rampaging: nameOf(lockedmove?.move),
    disabled: nameOf(disable?.move),
    mimicked: transformed ? undefined : moveSlots.find(({ virtual }) => virtual)?.move,
    biding: bide && bide.damage / maxhp,
    holding: grip && {
      move: dex.moves.get(grip.move).name,
      hits: Math.max(1, grip.totalDuration - (grip.duration ?? 0)),
      damage: Math.min(1, grip.damage / side.foe.active[0].maxhp),
    },
    copyOf: original && placeOf(original),
    types: types.join() === species.types.join() ? undefined : [...types],
  };
}

function squadOf(side: SimSide, names: string[]): Squad {
  const [out] = side.active;
  const inOrder = side.pokemon.toSorted((a, b) => placeOf(a) - placeOf(b));
  return {
    team: inOrder.map((pokemon, place) => standingOf(pokemon, names[place])),
    active: placeOf(out),
    passing: out.hp > 0 ? passingOf(out) : nothingPassing(),
    lastMove: side.lastMove?.name,
  };
}

/** `names` are what each side calls its Pokémon, by place. */
export function situationOf(battle: Battle, names: string[][]): Situation {
  const sturdiest = battle.getAllPokemon().reduce((a, b) => (b.maxhp > a.maxhp ? b : a));
  const share = Math.min(1, battle.lastDamage / sturdiest.maxhp);
  return {
    turn: battle.turn,
    squads: bothSides((side) => squadOf(battle.sides[side], names[side])),
    lastBlow: share > 0 ? { side: sturdiest.side.n === 0 ? 0 : 1, place: placeOf(sturdiest), share } : undefined,
  };
}
