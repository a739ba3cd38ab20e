// From the simulator's battle and the game's actions to the model's numbers.
import type { Battle, Pokemon, Side as SimSide } from '@pkmn/sim';
import type { TeamAction } from '../model.ts';
import { dex, placeOf } from '../sim/battle.ts';
import { MAX_TEAM_SIZE } from '../team.ts';
import * as at from './layout.ts';
import { FLAGS, moveNumber, STAGE_IDS, STATUS_NUMBERS, typeNumber } from './moves.ts';
import { Position, type Trainer } from './position.ts';
import { SWITCH } from './turn.ts';

export const choiceOf = (action: TeamAction): number => (action.type === 'move' ? action.slot : SWITCH + action.to);

function writeLooks(
  record: Int32Array,
  { atk, def, spa, spe }: Pokemon['storedStats'],
  types: readonly string[],
  slots: Pokemon['moveSlots'],
): void {
  record.set([atk, def, spa, spe, typeNumber(types[0]), typeNumber(types[1])]);
  slots.forEach(({ id, pp }, slot) => {
    record[at.MOVES + slot] = moveNumber(id);
    record[at.PP + slot] = pp;
  });
}

function writePokemon(record: Int32Array, pokemon: Pokemon): void {
  const { num, types, baseStats } = dex.species.get(pokemon.set.species);
  writeLooks(record, pokemon.baseStoredStats, types, pokemon.baseMoveSlots);
  record[at.HP] = pokemon.hp;
  record[at.MAX_HP] = pokemon.maxhp;
  record[at.LEVEL] = pokemon.level;
  record[at.BASE_SPEED] = baseStats.spe;
  record[at.SPECIES] = num;
  if (pokemon.hp === 0) return;
  record[at.STATUS] = STATUS_NUMBERS[pokemon.status] ?? at.HEALTHY;
  if (pokemon.status !== 'slp') return;
  const { time = 0, startTime, source } = pokemon.statusState;
  if (source === pokemon) record[at.STATUS] = at.RESTING;
  record[at.SLEEP_LEFT] = time;
  record[at.SLEPT] = startTime - time;
}

const PRESENT: Record<string, number> = {
  ...FLAGS,
  leechseed: at.SEEDED,
  flinch: at.FLINCHED,
  mustrecharge: at.RECHARGING,
  twoturnmove: at.CHARGING,
  invulnerability: at.OUT_OF_REACH,
  rage: at.RAGING,
  partiallytrapped: at.TRAPPED,
};

function writeEffects(state: Int32Array, { volatiles, boosts }: Pokemon): void {
  const { substitute, residualdmg, confusion, lockedmove, rage, bide, disable, partialtrappinglock: trap } = volatiles;
  STAGE_IDS.forEach((id, stat) => (state[at.STAGES + stat] = boosts[id]));
  for (const [id, field] of Object.entries(PRESENT)) state[field] = Number(id in volatiles);
  state[at.SUBSTITUTE] = substitute?.hp ?? 0;
  state[at.TOXIC] = residualdmg ? residualdmg.counter + 1 : 0;
  state[at.CONFUSION_LEFT] = confusion?.time ?? 0;
  state[at.THRASH_MOVE] = moveNumber(lockedmove?.move);
  state[at.THRASH_LEFT] = lockedmove?.time ?? 0;
  state[at.KEPT_ACCURACY] = (lockedmove ?? rage)?.accuracy ?? 0;
  state[at.BIDE_LEFT] = bide?.time ?? 0;
  state[at.BIDE_DAMAGE] = bide?.damage ?? 0;
  state[at.DISABLE_LEFT] = disable?.time ?? 0;
  state[at.DISABLED_SLOT] = disable?.slotIndex ?? 0;
  state[at.DISABLED_MOVE] = moveNumber(disable?.move);
  state[at.TRAP_LEFT] = trap?.duration ?? 0;
  state[at.TRAP_HELD] = trap?.duration ? trap.totalDuration - trap.duration : 0;
  state[at.TRAP_DAMAGE] = trap?.damage ?? 0;
}

const indexOf = (pokemon: Pokemon): number => pokemon.side.n * MAX_TEAM_SIZE + placeOf(pokemon);

/** The simulator does not note whom Transform copied, so it is found by its species. */
function formOf(pokemon: Pokemon): Pokemon {
  if (!pokemon.transformed) return pokemon;
  const candidates = [...pokemon.side.foe.pokemon, ...pokemon.side.pokemon];
  return candidates.find(({ baseSpecies }) => baseSpecies.id === pokemon.species.id) ?? pokemon;
}

function writeSide({ state, team }: Trainer, side: SimSide): void {
  for (const pokemon of side.pokemon) writePokemon(team[placeOf(pokemon)], pokemon);
  const [active] = side.active;
  writeLooks(state, active.modifiedStats ?? active.storedStats, active.types, active.moveSlots);
  writeEffects(state, active);
  state[at.TRANSFORMED] = Number(active.transformed);
  state[at.LAST_MOVE] = moveNumber(active.lastMove?.id);
  state[at.SELECTED_SLOT] = side.lastSelectedMoveSlot;
  state[at.ACTIVE] = placeOf(active);
  state[at.FORM] = indexOf(formOf(active));
  state[at.SELECTED_MOVE] = moveNumber(side.lastSelectedMove);
  state[at.SIDE_LAST_MOVE] = moveNumber(side.lastMove?.id);
}

export function positionOf(battle: Battle): Position {
  const position = new Position();
  position.data[at.LAST_DAMAGE] = battle.lastDamage;
  position.trainers.forEach((trainer) => writeSide(trainer, battle.sides[trainer.side]));
  return position;
}
