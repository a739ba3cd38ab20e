// A plain picture of the battle, which screens and replays can use with no simulator.
import type { Battle, Move, Pokemon, Side as SimSide } from '@pkmn/sim';
import {
  STATUSES,
  type Trainer,
  type Fighter,
  type MoveCard,
  type Offer,
  type Player,
  type TeamState,
} from '../model.ts';
import { dex, placeOf, SIMULATOR_VERSION, snapshotOf } from './battle.ts';
import { choicesOf, menuOf, type MenuEntry } from './choices.ts';
import { pack } from './pack.ts';

/** What the simulator is never told about a side. */
export interface TrainerIdentity {
  name: string;
  player: Player;
  team: { name: string }[];
}

/** The simulator splits Special in two and moves both halves together. */
export const STAT_NAMES: Record<string, string> = {
  atk: 'Attack',
  def: 'Defense',
  spa: 'Special',
  spe: 'Speed',
  accuracy: 'Accuracy',
  evasion: 'Evasion',
};

const EFFECTS: Record<string, Trainer['effects'][number]> = {
  substitute: { label: 'Substitute', helps: true },
  reflect: { label: 'Reflect', helps: true },
  lightscreen: { label: 'Light Screen', helps: true },
  mist: { label: 'Mist', helps: true },
  bide: { label: 'Biding', helps: true },
  rage: { label: 'Raging', helps: true },
  invulnerability: { label: 'Out of reach', helps: true },
  twoturnmove: { label: 'Charging', helps: true },
  focusenergy: { label: 'Focus Energy', helps: false },
  confusion: { label: 'Confused', helps: false },
  leechseed: { label: 'Seeded', helps: false },
  disable: { label: 'Move disabled', helps: false },
  mustrecharge: { label: 'Must recharge', helps: false },
};

const NOT_MOVES: Record<string, string> = {
  fight: 'It cannot move now. Stay in and let the turn pass.',
  recharge: 'It must rest for this turn.',
  struggle: 'No move has PP left. Struggle hurts its user too.',
};

export function cardOf(move: Move, pp: number, maxPp: number): MoveCard {
  const power = move.damage || move.damageCallback || move.ohko ? 0 : move.basePower;
  return {
    name: move.name,
    type: move.type,
    power,
    accuracy: move.accuracy === true ? null : move.accuracy,
    pp,
    maxPp,
  };
}

function fighterOf(pokemon: Pokemon, name: string): Fighter {
  const { atk, def, spa, spe } = (pokemon.isActive && pokemon.modifiedStats) || pokemon.storedStats;
  return {
    name,
    number: pokemon.species.num,
    species: pokemon.species.name,
    types: [...pokemon.types],
    level: pokemon.level,
    hp: pokemon.hp,
    maxHp: pokemon.maxhp,
    status: STATUSES.find((status) => pokemon.hp > 0 && status === pokemon.status) ?? null,
    stats: { attack: atk, defense: def, special: spa, speed: spe },
    moves: pokemon.moveSlots.map(({ id, pp, maxpp }) => cardOf(dex.moves.get(id), pp, maxpp)),
  };
}

function effectsOn({ boosts, volatiles, hp }: Pokemon): Trainer['effects'] {
  if (hp === 0) return [];
  const stages = Object.entries(boosts)
    .filter(([stat, stage]) => stage !== 0 && stat in STAT_NAMES)
    .map(([stat, stage]) => ({
      label: `${STAT_NAMES[stat]} ${stage > 0 ? '+' : '−'}${Math.abs(stage)}`,
      helps: stage > 0,
    }));
  return [...stages, ...Object.keys(volatiles).flatMap((id) => (EFFECTS[id] ? [{ ...EFFECTS[id] }] : []))];
}

function effectiveness(move: Move, target: Pokemon): number | null {
  if (move.category === 'Status' || move.damage || move.damageCallback) return null;
  if (!dex.getImmunity(move.type, target.types)) return 0;
  return move.ohko ? null : 2 ** dex.getEffectiveness(move.type, target.types);
}

function offerOf(side: SimSide, { id, move: name, pp, maxpp, disabled }: MenuEntry): Offer {
  if (id in NOT_MOVES) {
    return {
      name: id === 'fight' ? 'Wait' : name,
      move: null,
      usable: true,
      about: NOT_MOVES[id],
      effectiveness: null,
    };
  }
  const move = dex.moves.get(id);
  const slot = side.active[0].moveSlots.find((known) => known.id === id);
  return {
    name,
    move: cardOf(move, pp ?? slot?.pp ?? 0, maxpp ?? slot?.maxpp ?? 0),
    usable: !disabled,
    about: move.shortDesc,
    effectiveness: effectiveness(move, side.foe.active[0]),
  };
}

function trainerOf(side: SimSide, { name, player, team }: TrainerIdentity): Trainer {
  const inOrder = side.pokemon.toSorted((a, b) => placeOf(a) - placeOf(b));
  return {
    name,
    player,
    team: inOrder.map((pokemon, place) => fighterOf(pokemon, team[place].name)),
    active: placeOf(side.active[0]),
    effects: effectsOn(side.active[0]),
    offers: menuOf(side).map((entry) => offerOf(side, entry)),
    choices: choicesOf(side),
  };
}

export function stateOf(battle: Battle, trainers: readonly TrainerIdentity[], seen: TeamState['seen']): TeamState {
  const winner = battle.winner === battle.p1.name ? 0 : battle.winner === battle.p2.name ? 1 : null;
  return {
    simulator: SIMULATOR_VERSION,
    battle: battle.ended ? '' : pack(snapshotOf(battle)),
    turn: battle.turn,
    camps: [trainerOf(battle.p1, trainers[0]), trainerOf(battle.p2, trainers[1])],
    seen,
    pending: null,
    result: battle.ended ? { winner } : null,
  };
}
