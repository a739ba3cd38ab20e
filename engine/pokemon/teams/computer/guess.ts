// With hidden teams: the battle as one side may imagine it. What it has seen is kept, and all else is made up.
import { Pokemon, type Battle, type Side as SimSide } from '@pkmn/sim';
import type { Dice } from '../../../core/dice.ts';
import { otherSide, type Side } from '../../../core/sides.ts';
import { STAGE_FACTORS } from '../compact/conditions.ts';
import { byChance, completeTeam } from '../ladder/complete.ts';
import type { Sighting, TeamState } from '../model.ts';
import { percentOf } from '../percent.ts';
import { placeOf, restore, snapshotOf, type Snapshot } from '../sim/battle.ts';
import { snapshotIn } from '../sim/rules.ts';
import { setOf } from '../sim/sets.ts';

const STATS = ['atk', 'def', 'spa', 'spd', 'spe'] as const;
/** What paralysis and a burn multiply by, each time that they are applied. */
const PENALTIES: Partial<Record<(typeof STATS)[number], number>> = { spe: 0.25, atk: 0.5 };

/** Its stats, changed in the ways that all could see the real one's change. */
function copyStats(guess: Pokemon, real: Pokemon): void {
  const stats = (guess.modifiedStats = { ...guess.storedStats });
  for (const stat of STATS) {
    if (real.transformed) guess.storedStats[stat] = real.storedStats[stat];
    const staged = ({ storedStats }: Pokemon): number =>
      Math.min(999, Math.floor(storedStats[stat] * STAGE_FACTORS[real.boosts[stat] + 6]));
    const penalty = PENALTIES[stat] ?? 1;
    const times = penalty < 1 ? Math.round(Math.log(real.getStat(stat) / staged(real)) / Math.log(penalty)) : 0;
    stats[stat] = Math.max(1, Math.floor(staged(guess) * penalty ** times));
  }
  guess.speed = guess.getStat('spe');
}

function copyMoves(guess: Pokemon, real: Pokemon, seen: string[]): void {
  for (const slot of guess.baseMoveSlots) {
    const used = real.baseMoveSlots.find(({ id, move }) => id === slot.id && seen.includes(move));
    if (used) Object.assign(slot, { pp: used.pp, disabled: used.disabled });
  }
  if (real.transformed) {
    guess.moveSlots = real.moveSlots;
    // The simulator cannot restore a Pokémon that has fewer moves than it began with.
    guess.baseMoveSlots.splice(real.moveSlots.length);
    return;
  }
  const mimicked = real.moveSlots.find(({ virtual }) => virtual);
  guess.moveSlots = guess.baseMoveSlots.map((slot) => (slot.id === 'mimic' && mimicked) || slot);
}

function copyCondition(guess: Pokemon, real: Pokemon): void {
  const { status, statusState, volatiles, boosts, types, species, transformed, lastMove } = real;
  const { fainted, faintQueued, isActive, isStarted, switchFlag, trapped, maybeLocked } = real;
  Object.assign(guess, { status, statusState, volatiles, boosts, types, species, transformed, lastMove });
  Object.assign(guess, { fainted, faintQueued, isActive, isStarted, switchFlag, trapped, maybeLocked });
  const percent = percentOf(real.hp, real.maxhp);
  guess.hp = percent % 100 === 0 ? (guess.maxhp * percent) / 100 : Math.ceil((guess.maxhp * (percent - 0.5)) / 100);
  const { substitute } = volatiles;
  // All can see whether it has been hit, but not how hard.
  if (substitute) substitute.hp = (guess.maxhp >> (substitute.hp > real.maxhp >> 2 ? 2 : 3)) + 1;
}

/** A move that was selected but never made, as by one fully paralysed, is a secret too. */
function forgetSelection(side: SimSide, guess: Pokemon, real: Pokemon): void {
  const slotOf = (id?: string): number =>
    Math.max(
      0,
      guess.moveSlots.findIndex((slot) => slot.id === id),
    );
  const goesOn = real.getLockedMove() ?? real.getSemiLockedMove();
  const made = side.lastMove?.id;
  side.lastSelectedMoveSlot = slotOf(goesOn ? real.moveSlots[side.lastSelectedMoveSlot]?.id : made);
  if (!goesOn) side.lastSelectedMove = made ?? guess.moveSlots[0].id;
  const { disable } = guess.volatiles;
  if (disable) disable.slotIndex = slotOf(disable.move);
}

/** Damage to the other side is seen only in percent. */
function blurDamage(battle: Battle, guess: Pokemon, real: Pokemon): void {
  const blur = (damage: number): number => Math.round((Math.round((100 * damage) / real.maxhp) * guess.maxhp) / 100);
  const [own] = real.side.foe.active;
  if (battle.lastDamage === own.lastDamage) battle.lastDamage = blur(battle.lastDamage);
  for (const effect of [own.volatiles.partialtrappinglock, guess.volatiles.bide]) {
    if (effect) effect.damage = blur(effect.damage);
  }
}

/** The guessed team is numbered in order of appearance, as the real order is a secret. */
function replaceTeam(side: SimSide, sightings: Sighting[], dice: Dice): void {
  const shown = sightings.flatMap(({ place }) => side.pokemon.filter((pokemon) => placeOf(pokemon) === place));
  const known = shown.map(({ baseSpecies, level }, index) => {
    return { species: baseSpecies.name, nickname: '', level, moves: sightings[index].moves };
  });
  const members = completeTeam(known, side.pokemon.length, byChance(dice));
  const team = members.map((member, place) => new Pokemon({ ...setOf(member), name: `place${place}` }, side));
  shown.forEach((real, index) => {
    copyCondition(team[index], real);
    copyStats(team[index], real);
    copyMoves(team[index], real, sightings[index].moves);
  });
  const [real] = side.active;
  const active = team[shown.indexOf(real)];
  forgetSelection(side, active, real);
  blurDamage(side.battle, active, real);
  side.team = team.map(({ set }) => set);
  side.pokemon = [active, ...team.filter((pokemon) => pokemon !== active)];
  side.active = [active];
  side.pokemon.forEach((pokemon, position) => (pokemon.position = position));
  // A snapshot refers to a Pokémon by its position, so what pointed at the real one will point at its guess.
  shown.forEach((pokemon, index) => (pokemon.position = team[index].position));
}

/** With open teams it is the battle itself. It never holds the dice or the pending choice. */
export function snapshotSeenBy(state: TeamState, side: Side, dice: Dice): Snapshot {
  if (!state.seen) return snapshotIn(state);
  const battle = restore(snapshotIn(state));
  replaceTeam(battle.sides[otherSide(side)], state.seen[otherSide(side)], dice);
  return snapshotOf(battle);
}
