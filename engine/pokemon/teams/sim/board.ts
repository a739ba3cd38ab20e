// A plain picture of the battle, which screens and replays can use with no simulator.
import type { Battle, Move, Pokemon, Side as SimSide } from '@pkmn/sim';
import { bothSides, type Pair, type Side } from '../../../core/sides.ts';
import {
  STATUSES,
  type Trainer,
  type Fighter,
  type MoveCard,
  type Offer,
  type Player,
  type Preview,
  type TeamState,
} from '../model.ts';
import type { Member } from '../team.ts';
import { TRAINERS } from '../trainers.ts';
import { dex, placeOf, SIMULATOR_VERSION, snapshotOf } from './battle.ts';
import { choicesOf, menuOf, type MenuEntry } from './choices.ts';
import { effectsOn } from './effects.ts';
import { pack } from './pack.ts';
import { previewOf } from './preview.ts';
import { threatsTo } from './threats.ts';

type Previewer = (move: Move) => Preview | null;

/** What the simulator is never told about a side. */
export interface TrainerIdentity {
  name: string;
  player: Player;
  team: { name: string }[];
}

export function identityOf({ name, player }: Pick<Trainer, 'name' | 'player'>, members: Member[]): TrainerIdentity {
  const team = members.map(({ nickname, species }) => ({ name: nickname || dex.species.get(species).name }));
  return { name, player, team };
}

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
  const status = STATUSES.find((status) => pokemon.hp > 0 && status === pokemon.status) ?? null;
  return {
    name,
    number: pokemon.species.num,
    species: pokemon.species.name,
    types: [...pokemon.types],
    level: pokemon.level,
    hp: pokemon.hp,
    maxHp: pokemon.maxhp,
    status,
    slept: status === 'slp' ? pokemon.statusState.startTime - pokemon.statusState.time : 0,
    ...(status === 'slp' && pokemon.statusState.source === pokemon && { restLeft: pokemon.statusState.time }),
    stats: { attack: atk, defense: def, special: spa, speed: spe },
    moves: pokemon.moveSlots.map(({ id, pp, maxpp }) => cardOf(dex.moves.get(id), pp, maxpp)),
  };
}

function effectiveness(move: Move, target: Pokemon): number | null {
  if (move.category === 'Status' || move.damage || move.damageCallback) return null;
  if (!dex.getImmunity(move.type, target.types)) return 0;
  return move.ohko ? null : 2 ** dex.getEffectiveness(move.type, target.types);
}

function offerOf(side: SimSide, { id, move: name, pp, maxpp, disabled }: MenuEntry, preview: Previewer): Offer {
  if (id in NOT_MOVES) {
    return {
      name: id === 'fight' ? 'Wait' : name,
      move: null,
      usable: true,
      about: NOT_MOVES[id],
      effectiveness: null,
      preview: id === 'struggle' ? preview(dex.moves.get(id)) : null,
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
    preview: disabled ? null : preview(move),
  };
}

function trainerOf(side: SimSide, { name, player, team }: TrainerIdentity, preview: Previewer): Trainer {
  const inOrder = side.pokemon.toSorted((a, b) => placeOf(a) - placeOf(b));
  return {
    name,
    player,
    team: inOrder.map((pokemon, place) => fighterOf(pokemon, team[place].name)),
    active: placeOf(side.active[0]),
    effects: effectsOn(side.active[0]),
    offers: menuOf(side).map((entry) => offerOf(side, entry, preview)),
    choices: choicesOf(side),
  };
}

/** Both sides as a screen shows them, without trying any move. */
export function trainersOf(battle: Battle, trainers: readonly TrainerIdentity[]): Pair<Trainer> {
  return bothSides((side) => trainerOf(battle.sides[side], trainers[side], () => null));
}

export function stateOf(battle: Battle, trainers: readonly TrainerIdentity[], seen: TeamState['seen']): TeamState {
  const winner = battle.winner === battle.p1.name ? 0 : battle.winner === battle.p2.name ? 1 : null;
  const snapshot = battle.ended ? null : snapshotOf(battle);
  const previewFor =
    (side: Side): Previewer =>
    (move) =>
      snapshot && trainers[side].player === 'person' ? previewOf(snapshot, side, move, seen !== null) : null;
  return {
    simulator: SIMULATOR_VERSION,
    battle: snapshot ? pack(snapshot) : '',
    turn: battle.turn,
    [TRAINERS]: bothSides((side) => ({
      ...trainerOf(battle.sides[side], trainers[side], previewFor(side)),
      ...(snapshot && trainers[side].player === 'person' && { threats: threatsTo(battle, side, seen) }),
    })),
    seen,
    pending: null,
    result: battle.ended ? { winner } : null,
  };
}
