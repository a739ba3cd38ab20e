// A fight being worked on. The functions of this folder change it in place, so callers start from a copy.
import { forEachLasting, type Lasting } from '../content/effects.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import type { Phase } from '../content/moves.ts';
import { MOST_ENEMIES, PARTY_SIZE } from '../content/numbers.ts';
import { REGIONS } from '../content/regions.ts';
import { TIERS } from '../content/tiers.ts';
import { TRAIT_IDS } from '../content/traits.ts';
import type { Party } from '../road/model.ts';
import { kitOf, type Kit } from './kit.ts';
import { NOBODY, type Change, type Fight, type Traits, type Unit } from './model.ts';

/** All that stays the same throughout a fight. */
export interface Setting {
  kit: Kit;
  tier: number;
  /** Multiply the enemies' health and blows. */
  health: number;
  damage: number;
}

export interface Field {
  setting: Setting;
  fight: Fight;
  /** Null in a search, which needs no account of what happened. */
  changes: Change[] | null;
}

export function settingOf(party: Party, { tier, region }: { tier: number; region: number }): Setting {
  const { health, damage, tierShare } = REGIONS[region];
  const harder = TIERS[tier - 1];
  const shared = (factor: number): number => 1 + (factor - 1) * tierShare;
  const kit = kitOf(party);
  return {
    kit,
    tier,
    health: health * shared(harder.health) * (1 + kit.bonus.enemyHealth / 100),
    damage: damage * shared(harder.damage) * (1 + kit.bonus.enemyBlows / 100),
  };
}

const NO_EFFECTS = forEachLasting(() => 0);
const NO_TRAITS = Object.fromEntries(TRAIT_IDS.map((trait) => [trait, 0])) as Traits;
const KNOWN_TRAITS = new Map(
  Object.values(ENEMIES).flatMap(({ phases }) => phases.map((phase) => [phase, { ...NO_TRAITS, ...phase.traits }])),
);

export const traitsOf = (phase: Phase): Traits => KNOWN_TRAITS.get(phase) ?? NO_TRAITS;

export function newUnit(kind: EnemyId | null, hp: number, max = hp): Unit {
  const traits = kind ? traitsOf(ENEMIES[kind].phases[0]) : NO_TRAITS;
  // prettier-ignore
  return copyUnit({ kind, hp, max, ...NO_EFFECTS, used: 0, tally: 0, traits, intent: null, target: NOBODY, damage: 0, phase: 0, moves: 0, lives: traits.rises, held: 0, own: 0 });
}

export function newEnemy(kind: EnemyId, { health }: Setting): Unit {
  return newUnit(kind, Math.round(ENEMIES[kind].hp * health));
}

/** Field by field, because the search spends most of its time here and a spread is many times slower. */
function copyUnit(unit: Unit): Unit {
  const { guard, dodge, riposte, might, mark, frost, poison, burn, bound } = unit;
  const { kind, hp, max, used, tally, traits, intent, target, damage, phase, moves, lives, held, own } = unit;
  // prettier-ignore
  return { kind, hp, max, guard, dodge, riposte, might, mark, frost, poison, burn, bound, used, tally, traits, intent, target, damage, phase, moves, lives, held, own };
}

/** `unit[kind]`, several times quicker. */
export function amountOf(unit: Unit, kind: Lasting): number {
  // prettier-ignore
  switch (kind) {
    case 'poison': return unit.poison;
    case 'burn': return unit.burn;
    case 'bound': return unit.bound;
    case 'might': return unit.might;
    case 'guard': return unit.guard;
    case 'dodge': return unit.dodge;
    case 'riposte': return unit.riposte;
    case 'mark': return unit.mark;
    case 'frost': return unit.frost;
  }
}

export function endEffects(unit: Unit, kinds: Lasting[]): void {
  for (const kind of kinds) if (amountOf(unit, kind) > 0) unit[kind] = 0;
}

function copyFight({ round, units, dice, owners, rerolls, potions, drank, fled, hardest }: Fight): Fight {
  return { round, units: units.map(copyUnit), dice: dice.slice(), owners, rerolls, potions, drank, fled, hardest };
}

/** A copy to work on. */
export function fieldOf(setting: Setting, fight: Fight, changes: Change[] | null = null): Field {
  return { setting, fight: copyFight(fight), changes };
}

export function nameOf({ kit }: Setting, { units }: Fight, index: number): string {
  const { kind } = units[index];
  return kind ? ENEMIES[kind].name : kit.names[index];
}

export function note(field: Field, kind: Change['kind'], unit: number, amount = 0): void {
  if (!field.changes) return;
  const { hp, guard } = field.fight.units[unit];
  field.changes.push({ kind, unit, name: nameOf(field.setting, field.fight, unit), amount, hp, guard });
}

function anyStand(units: Unit[], from: number, to: number): boolean {
  for (let index = from; index < to; index++) if (units[index].hp > 0) return true;
  return false;
}

export const isWon = ({ units }: Fight): boolean => !anyStand(units, PARTY_SIZE, units.length);
export const isLost = ({ units }: Fight): boolean => !anyStand(units, 0, PARTY_SIZE);
export const isOver = (fight: Fight): boolean => isWon(fight) || isLost(fight);

/** The first of those standing with the least health, or NOBODY. */
export function weakest(units: Unit[], from: number, to: number): number {
  let found = NOBODY;
  for (let index = from; index < to; index++)
    if (units[index].hp > 0 && (found === NOBODY || units[index].hp < units[found].hp)) found = index;
  return found;
}

/** The highest face among the dice that are nobody's own, or 0. */
export function highestDie({ dice, owners }: Fight): number {
  let highest = 0;
  for (let die = owners.length; die < dice.length; die++) highest = Math.max(highest, dice[die]);
  return highest;
}

/** The places in the tray of the dice that are there, and are nobody's own. */
export function commonDice({ dice, owners }: Fight): number[] {
  return [...dice.keys()].filter((die) => die >= owners.length && dice[die] > 0);
}

/** The least health that a unit can be brought to in this round. A boss stops at each notch, so every phase acts. */
export function floorOf({ kind, traits, max, phase, moves, hp }: Unit): number {
  if (traits.leads === 0 || !kind) return 0;
  const phases = ENEMIES[kind].phases.length;
  const notch = Math.floor((max * (phases - phase - 1)) / phases);
  return Math.min(hp, notch === 0 && moves <= 1 ? 1 : notch);
}

/** A newcomer takes the place of one who is gone for good, or a new one if the line has room. It waits a round. */
export function summonEnemy(field: Field, kind: EnemyId): void {
  const { units } = field.fight;
  const free = units.findIndex(({ hp, lives }, index) => index >= PARTY_SIZE && hp === 0 && lives === 0);
  const place = free < 0 ? units.length : free;
  if (place === PARTY_SIZE + MOST_ENEMIES) return;
  units[place] = newEnemy(kind, field.setting);
  note(field, 'summon', place);
}
