// What each effect does, and what follows from a wound.
import { FACES, LASTING, LASTING_KINDS, WOUNDS_PER_POINT } from '../content/effects.ts';
import { SPLINTER } from '../content/enemies.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import type { Moment } from '../content/perks.ts';
import { TRAIT_IDS, TRAITS } from '../content/traits.ts';
import { amountOf, endEffects, floorOf, note, summonEnemy, weakest, type Field } from './field.ts';
import type { SettledEffect } from './kit.ts';
import { NOBODY, TURN, type Change, type Traits, type Unit } from './model.ts';

const WARDS = TRAIT_IDS.filter((trait) => TRAITS[trait].hurtBy);
const knownWards = new WeakMap<Traits, readonly number[]>();

/** The faces whose blows hurt an enemy. */
function hurtBy(traits: Traits): readonly number[] {
  let faces = knownWards.get(traits);
  if (!faces) {
    const ward = WARDS.find((trait) => traits[trait] > 0);
    faces = (ward && TRAITS[ward].hurtBy) ?? FACES;
    knownWards.set(traits, faces);
  }
  return faces;
}

function enemyFalls(field: Field, index: number, by: number): void {
  const { units, dice } = field.fight;
  const { traits, held } = units[index];
  if (held > 0) dice.push(held);
  units[index].held = 0;
  for (let other = PARTY_SIZE; other < units.length; other++) {
    const ally = units[other];
    if (traits.leads > 0) ally.lives = 0;
    if (ally.hp === 0) continue;
    if (traits.leads > 0) {
      ally.hp = 0;
      note(field, 'fall', other);
    } else if (traits.bursts > 0) wound(field, other, traits.bursts, NOBODY);
    // Only during the party's turn, so that an intent never changes once the round has been ended.
    if (by !== NOBODY) anger(field, other, ally.traits.avenges);
  }
  if (by !== NOBODY && traits.spores > 0) {
    units[by].poison += traits.spores;
    note(field, 'poison', by, traits.spores);
  }
  if (by !== NOBODY) trigger(field, 'kill', by);
  for (let piece = 0; piece < traits.splits; piece++) summonEnemy(field, SPLINTER);
}

function anger(field: Field, index: number, amount: number): void {
  const unit = field.fight.units[index];
  if (amount === 0 || unit.hp === 0 || !unit.intent || unit.target === NOBODY) return;
  unit.damage += amount;
  note(field, 'anger', index, amount);
}

/** Takes health, past any defence. `by` is the hero whose placing did it. */
export function wound(field: Field, index: number, amount: number, by: number, kind: Change['kind'] = 'damage'): void {
  const { units } = field.fight;
  const unit = units[index];
  if (amount <= 0 || unit.hp === 0) return;
  const lost = Math.min(unit.hp - floorOf(unit), amount);
  unit.hp -= lost;
  if (lost > 0) note(field, kind, index, lost);
  if (lost < amount && unit.hp > 0) note(field, 'holds', index);
  // What a boss holds out against still counts towards breaking its move.
  if (index >= PARTY_SIZE) unit.tally += amount;
  if (by !== NOBODY) units[by].tally += lost;
  if (unit.hp === 0) {
    endEffects(unit, LASTING_KINDS);
    unit.intent = null;
    note(field, 'fall', index);
    if (index >= PARTY_SIZE) enemyFalls(field, index, by);
  } else if (unit.intent && unit.intent.breaksAt > 0 && unit.tally >= unit.intent.breaksAt) {
    unit.intent = null;
    note(field, 'broken', index);
  }
}

export function heal(field: Field, index: number, amount: number): void {
  const unit = field.fight.units[index];
  const gained = Math.min(amount, unit.max - unit.hp);
  unit.hp += gained;
  if (gained > 0) note(field, 'heal', index, gained);
}

/** Spends guard on a blow, and gives what gets through. */
export function absorb(field: Field, index: number, amount: number): number {
  const unit = field.fight.units[index];
  const blocked = Math.min(unit.guard, amount);
  unit.guard -= blocked;
  if (blocked > 0 || amount === 0) note(field, 'blocked', index, blocked);
  return amount - blocked;
}

/** Spends a point of dodge on a blow, if the unit has one. */
export function dodges(field: Field, index: number): boolean {
  const unit = field.fight.units[index];
  if (unit.dodge === 0) return false;
  unit.dodge--;
  note(field, 'dodged', index);
  return true;
}

export function defenceOf(units: Unit[], index: number): number {
  let cover = 0;
  for (let other = PARTY_SIZE; other < units.length; other++)
    if (other !== index && units[other].hp > 0) cover = Math.max(cover, units[other].traits.cover);
  return cover + units[index].traits.armour;
}

/** `face` is 0 for a blow that no die made. */
function strike(field: Field, effect: SettledEffect, hero: number, index: number, force: number, face: number): void {
  const { units } = field.fight;
  const { bonus } = field.setting.kit;
  const enemy = units[index];
  const { shell, temper, thorns } = enemy.traits;
  if (dodges(field, index)) return;
  if (face > 0 && !hurtBy(enemy.traits).includes(face)) return note(field, 'blocked', index);

  let amount = force + enemy.mark;
  if (enemy.poison > 0) amount += bonus.againstPoisoned;
  if (enemy.frost > 0) amount += bonus.againstFrosted;
  if (!effect.pierces) amount = absorb(field, index, Math.max(0, amount - defenceOf(units, index)));
  if (!effect.pierces && shell > 0) amount = Math.min(amount, shell);
  const beyond = amount - enemy.hp;
  const next = effect.carries && beyond > 0 && floorOf(enemy) === 0 ? nextEnemy(units, index) : NOBODY;
  wound(field, index, amount, hero);
  if (!effect.added) {
    if (enemy.hp > 0) anger(field, index, temper);
    wound(field, hero, Math.min(thorns, units[hero].hp - 1), NOBODY);
  }
  if (next !== NOBODY && units[next].hp > 0) strike(field, effect, hero, next, beyond, face);
}

/** The next one standing to the right, going round to the start of the line. */
function nextEnemy(units: Unit[], index: number): number {
  const line = units.length - PARTY_SIZE;
  for (let ahead = 1; ahead < line; ahead++) {
    const other = PARTY_SIZE + ((index - PARTY_SIZE + ahead) % line);
    if (units[other].hp > 0) return other;
  }
  return NOBODY;
}

function forceOf({ amount, plus, added }: SettledEffect, hero: Unit, enemy: Unit): number {
  if (added) return amount;
  const own = amount + hero.might;
  if (plus === undefined) return own;
  if (plus === 'wounds') return own + Math.floor((hero.max - hero.hp) / WOUNDS_PER_POINT);
  return own + amountOf(LASTING[plus].aims === 'hero' ? hero : enemy, plus);
}

function land(field: Field, effect: SettledEffect, hero: number, index: number, face: number): void {
  const { units } = field.fight;
  const unit = units[index];
  const { kind, amount } = effect;
  if (unit.hp === 0 && kind !== 'revive') return;
  switch (kind) {
    case 'damage':
      for (let blow = 0; blow < effect.times && unit.hp > 0; blow++)
        strike(field, effect, hero, index, forceOf(effect, units[hero], unit), effect.added ? 0 : face);
      return;
    case 'heal':
    case 'revive':
      return heal(field, index, amount);
    case 'pay':
      return wound(field, index, Math.min(amount, unit.hp - 1), NOBODY, 'pay');
    case 'stun':
      if (unit.traits.leads > 0 || !unit.intent) return;
      unit.intent = null;
      break;
    case 'taunt':
      if (!unit.intent || unit.target < 0) return;
      unit.target = hero;
      break;
    case 'ready':
      // A hero who rallies themself would never run out of turns.
      if ((unit.used & TURN) === 0 || (index === hero && effect.to === 'target')) return;
      unit.used &= ~TURN;
      break;
    case 'raise':
    case 'flip':
    case 'copy':
      break;
    default:
      if (amount === 0) return;
      unit[kind] += amount;
  }
  note(field, kind, index, amount);
}

/** `target` and `die` are those of the placing, where there is one. */
export function perform(
  field: Field,
  effect: SettledEffect,
  hero: number,
  target: number,
  die = NOBODY,
  face = 0,
): void {
  const { units, dice } = field.fight;
  if (effect.kind === 'raise') {
    for (let other = 0; other < dice.length; other++)
      if (dice[other] > 0) dice[other] = Math.min(6, dice[other] + effect.amount);
  } else if (effect.kind === 'flip') dice[die] = 7 - face;
  else if (effect.kind === 'copy') dice.push(face);

  const { to } = effect;
  if (to === 'target' || to === 'self') return land(field, effect, hero, to === 'self' ? hero : target, face);
  const isParty = to === 'party' || to === 'weakestHero';
  const first = isParty ? 0 : PARTY_SIZE;
  const end = isParty ? PARTY_SIZE : units.length;
  if (to === 'party' || to === 'enemies') {
    for (let index = first; index < end; index++) land(field, effect, hero, index, face);
  } else {
    const index = weakest(units, first, end);
    if (index !== NOBODY) land(field, effect, hero, index, face);
  }
}

/** Sets off the perks that wait for a moment. `hero` is the one who caused it, if anyone did. */
export function trigger(field: Field, moment: Moment, hero = NOBODY): void {
  for (const { owner, effect } of field.setting.kit.moments[moment])
    perform(field, effect, owner === NOBODY ? hero : owner, NOBODY);
}
