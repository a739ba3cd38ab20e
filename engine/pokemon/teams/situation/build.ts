// Makes the simulator's battle from a described position. Nothing is played to get there.
import { toID, type Battle, type Pokemon } from '@pkmn/sim';
import type { Dice } from '../../../core/dice.ts';
import { SIDES } from '../../../core/sides.ts';
import { dex, drawSeed, placeOf, pokemonAt, startBattle } from '../sim/battle.ts';
import { redrawSecrets } from '../sim/secrets.ts';
import { setOf } from '../sim/sets.ts';
import type { Passing, Situation, Squad, Standing } from './model.ts';

export const REST_TURNS = 2;
export const MOST_SLEPT = 6;

const foeOf = ({ side }: Pokemon): Pokemon => side.foe.active[0];

function addEffect(pokemon: Pokemon, id: string, fields: object = {}): void {
  const source = foeOf(pokemon);
  const common = { id, target: pokemon, source, sourceSlot: source.getSlot() };
  pokemon.volatiles[id] = pokemon.battle.initEffectState({ ...common, ...fields });
}

function setStanding(pokemon: Pokemon, { health, status, slept, isResting, spent }: Standing): void {
  for (const slot of pokemon.moveSlots) slot.pp = Math.max(0, slot.maxpp - (spent[slot.move] ?? 0));
  pokemon.hp = health === 0 ? 0 : Math.max(1, Math.round(health * pokemon.maxhp));
  if (pokemon.hp === 0) {
    Object.assign(pokemon, { fainted: true, faintQueued: true, status: 'fnt' });
    pokemon.side.pokemonLeft--;
  } else if (status) {
    const lost = Math.min(slept, isResting ? REST_TURNS - 1 : MOST_SLEPT);
    const startTime = isResting ? REST_TURNS : lost + 1;
    const sleep = status === 'slp' && { startTime, time: startTime - lost };
    const source = sleep && isResting ? pokemon : foeOf(pokemon);
    pokemon.status = toID(status);
    pokemon.statusState = pokemon.battle.initEffectState({ id: status, target: pokemon, source, ...sleep });
  }
}

function setLooks(pokemon: Pokemon, { copyOf, mimicked, types }: Passing): void {
  const original = copyOf === undefined ? undefined : pokemonAt(pokemon.side.foe, copyOf);
  if (original) {
    // The original may have fainted since it was copied.
    const { fainted } = original;
    original.fainted = false;
    pokemon.transformInto(original);
    original.fainted = fainted;
  }
  const slot = pokemon.moveSlots.findIndex(({ id }) => id === 'mimic');
  if (mimicked && slot >= 0) {
    const { name, id } = dex.moves.get(mimicked);
    pokemon.moveSlots[slot] = { ...pokemon.moveSlots[slot], move: name, id, virtual: true };
  }
  if (types) pokemon.setType(types);
}

function setStats(pokemon: Pokemon, { stages, penalties }: Passing): void {
  pokemon.clearBoosts();
  pokemon.boostBy({ ...stages, spd: stages.spa });
  const { spe, atk } = penalties ?? { spe: Number(pokemon.status === 'par'), atk: Number(pokemon.status === 'brn') };
  for (let time = 0; time < spe; time++) pokemon.modifyStat?.('spe', 0.25);
  for (let time = 0; time < atk; time++) pokemon.modifyStat?.('atk', 0.5);
  pokemon.updateSpeed();
}

function setHold(holder: Pokemon, { move, hits, damage }: NonNullable<Passing['holding']>): void {
  const held = foeOf(holder);
  const grip = { move: toID(move), locked: held, damage: Math.round(damage * held.maxhp) };
  addEffect(holder, 'partialtrappinglock', { ...grip, duration: 1, totalDuration: hits + 1 });
  addEffect(held, 'partiallytrapped', { duration: 1, maybeLocked: hits > 1 });
}

/** Each counter that no player can see starts at 1, and is rolled afterwards. */
function setEffects(pokemon: Pokemon, passing: Passing): void {
  const { flags, substitute, toxic, charging, rampaging, disabled, biding, holding } = passing;
  const fields: Record<string, object> = { confusion: { time: 1 }, rage: { move: 'rage', accuracy: 255 } };
  for (const flag of flags) addEffect(pokemon, flag, fields[flag]);
  if (substitute) addEffect(pokemon, 'substitute', { hp: Math.ceil(substitute * ((pokemon.maxhp >> 2) + 1)) });
  if (toxic !== undefined || pokemon.status === 'tox') addEffect(pokemon, 'residualdmg', { counter: toxic ?? 0 });
  if (charging) addEffect(pokemon, 'twoturnmove', { move: toID(charging) });
  if (rampaging) addEffect(pokemon, 'lockedmove', { move: toID(rampaging), time: 1, accuracy: 255 });
  if (biding !== undefined) addEffect(pokemon, 'bide', { time: 1, damage: Math.round(biding * pokemon.maxhp) });
  const slotIndex = pokemon.moveSlots.findIndex(({ move }) => move === disabled);
  if (slotIndex >= 0) addEffect(pokemon, 'disable', { move: toID(disabled), slotIndex, time: 1 });
  if (holding && foeOf(pokemon).hp > 0) setHold(pokemon, holding);
}

/** The move that a side goes on with, or that it made last. */
function setSelection(pokemon: Pokemon, { passing, lastMove }: Squad): void {
  const { side, moveSlots } = pokemon;
  const made = passing.holding?.move ?? passing.charging ?? passing.rampaging ?? lastMove;
  const slot = moveSlots.findIndex(({ move }) => move === made);
  side.lastSelectedMove = made ? toID(made) : moveSlots[0].id;
  side.lastSelectedMoveSlot = Math.max(0, slot);
  if (made) side.lastMove = dex.getActiveMove(made);
  if (made && (slot >= 0 || passing.holding)) pokemon.lastMove = dex.getActiveMove(made);
}

function askForChoices(battle: Battle): void {
  const out = battle.sides.map(({ active }) => active[0]);
  const standing = battle.sides.filter(({ pokemonLeft }) => pokemonLeft > 0);
  if (standing.length < battle.sides.length) return void battle.win(standing.at(0));
  for (const pokemon of out) {
    if (pokemon.fainted) Object.assign(pokemon, { isActive: false, isStarted: false, switchFlag: true });
    else battle.runEvent('DisableMove', pokemon);
  }
  // A faint ends the turn, and the next begins only once the gap is filled.
  battle.midTurn = out.some(({ fainted }) => fainted);
  battle.makeRequest(battle.midTurn ? 'switch' : 'move');
}

/** Its species and moves must exist. `dice` roll what no player could see, such as the length of a sleep. */
export function battleOf({ turn, squads, lastBlow }: Situation, dice: Dice): Battle {
  const sets = squads.map(({ team }) => team.map(({ member }) => setOf(member)));
  const leads = squads.map(({ active }) => active);
  const battle = startBattle(sets, drawSeed(dice), leads);
  const forEachOut = (work: (pokemon: Pokemon, squad: Squad) => void): void =>
    SIDES.forEach((side) => battle.sides[side].active[0].hp > 0 && work(battle.sides[side].active[0], squads[side]));
  for (const side of SIDES) {
    for (const pokemon of battle.sides[side].pokemon) setStanding(pokemon, squads[side].team[placeOf(pokemon)]);
  }
  forEachOut((pokemon, { passing }) => setLooks(pokemon, passing));
  forEachOut((pokemon, squad) => {
    setStats(pokemon, squad.passing);
    setEffects(pokemon, squad.passing);
    setSelection(pokemon, squad);
  });
  const struck = lastBlow && pokemonAt(battle.sides[lastBlow.side], lastBlow.place);
  if (lastBlow && struck) battle.lastDamage = Math.round(lastBlow.share * struck.maxhp);
  battle.turn = turn;
  redrawSecrets(battle);
  askForChoices(battle);
  battle.log.length = 0;
  battle.sentLogPos = 0;
  return battle;
}
