// The parts of a fight that are left to chance: the enemies' aims, and the dice.
import { pick, type Dice } from '../../core/dice.ts';
import { bestBy } from '../../core/numbers.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import type { Move } from '../content/moves.ts';
import { FURY, PARTY_SIZE } from '../content/numbers.ts';
import { hasRule, SOONER_FURY, VETERAN_ARMOUR } from '../content/tiers.ts';
import type { Trait } from '../content/traits.ts';
import type { Hero } from '../road/model.ts';
import { trigger } from './effects.ts';
import { BRIEF } from './enemy-turn.ts';
import { commonDice, highestDie, newEnemy, newUnit, note, traitsOf, weakest } from './field.ts';
import type { Field, Setting } from './field.ts';
import { EVERYONE, NOBODY, type Fight, type Unit } from './model.ts';

export function newFight(
  setting: Setting,
  heroes: Pick<Hero, 'hp' | 'max' | 'ownDie'>[],
  line: EnemyId[],
  potions: number,
): Fight {
  const enemies = line.map((kind) => newEnemy(kind, setting));
  // Two of a kind start at different moves, so that their great blows come in turn.
  enemies.forEach((enemy, index) => (enemy.moves = line.slice(0, index).filter((kind) => kind === enemy.kind).length));
  const [{ traits }] = enemies;
  if (hasRule(setting.tier, 'veterans')) enemies[0].traits = { ...traits, armour: traits.armour + VETERAN_ARMOUR };
  const units = [
    ...heroes.map(({ hp, max, ownDie }) => ({ ...newUnit(null, hp, max), own: Number(ownDie) })),
    ...enemies,
  ];
  return { round: 0, units, dice: [], owners: [], rerolls: 0, potions, drank: false, fled: false, hardest: 0 };
}

const anyHas = ({ units }: Fight, trait: Trait): boolean => units.some(({ hp, traits }) => hp > 0 && traits[trait] > 0);

export function furyRound({ kit, tier }: Setting, fight: Fight): number {
  const sooner = kit.bonus.fury + (hasRule(tier, 'impatience') ? SOONER_FURY : 0);
  return Math.max(2, (anyHas(fight, 'leads') ? FURY.bossRound : FURY.round) - sooner);
}

/** What fury adds to each blow in this round. */
export const furyOf = (setting: Setting, fight: Fight): number =>
  Math.max(0, fight.round - furyRound(setting, fight) + 1) * FURY.growth;

function aim({ fight, setting }: Field, { aim: wanted }: Move, dice: Dice): number {
  if (!wanted) return NOBODY;
  if (wanted === 'everyone') return EVERYONE;
  const { units, round } = fight;
  const isCunning = wanted === 'random' && round % 2 === 0 && hasRule(setting.tier, 'cunning');
  if (wanted === 'weakest' || isCunning) return weakest(units, 0, PARTY_SIZE);
  const standing = [...Array(PARTY_SIZE).keys()].filter((hero) => units[hero].hp > 0);
  return wanted === 'random' ? pick(dice, standing) : bestBy(standing, (hero) => units[hero].hp);
}

function declare(field: Field, enemy: Unit, kind: EnemyId, dice: Dice): void {
  const { setting, fight } = field;
  const { phases } = ENEMIES[kind];
  const due = phases.length - Math.ceil((enemy.hp * phases.length) / enemy.max);
  if (due > enemy.phase) {
    enemy.phase++;
    enemy.moves = 0;
    enemy.traits = traitsOf(phases[enemy.phase]);
  }
  const { grows, nimble, leads, elite } = enemy.traits;
  if (fight.round > 1 && enemy.moves > 0) enemy.might += grows;
  enemy.dodge += nimble + (hasRule(setting.tier, 'champions') ? leads + elite : 0);
  const { moves } = phases[enemy.phase];
  const move = moves[enemy.moves++ % moves.length];
  const { name, damage = 0, times = 1, effect = null, amount = 0, summons = null, breaksAt = 0 } = move;
  enemy.intent = { name, times, effect, amount, summons: summons as EnemyId | null, breaksAt };
  enemy.target = aim(field, move, dice);
  enemy.damage = move.aim ? Math.round(damage * setting.damage) + enemy.might + furyOf(setting, fight) : 0;
}

function tamperWithDice(field: Field): void {
  const { fight } = field;
  const { units, dice } = fight;
  units.forEach((unit, index) => {
    const tray = commonDice(fight);
    const { steals, swallows, hexes, dulls } = unit.traits;
    if (unit.hp === 0 || tray.length === 0) return;
    const die = bestBy(tray, (each) => (swallows > 0 ? -dice[each] : dice[each]));
    const face = dice[die];
    if (steals + swallows > 0) {
      unit.held = face;
      dice[die] = 0;
      note(field, 'steal', index, face);
    } else if (hexes > 0) {
      dice[die] = 7 - face;
      note(field, 'hex', index, face);
    } else if (dulls > 0) {
      for (const each of tray) dice[each] = Math.max(1, dice[each] - 1);
      note(field, 'dull', index);
    }
  });
}

const rollOne = ({ kit }: Setting, dice: Dice): number => kit.faces[dice.roll(6) - 1];

function rollTray({ fight, setting }: Field, dice: Dice): void {
  const { bonus } = setting.kit;
  const kept = bonus.keeps > 0 ? highestDie(fight) : 0;
  const standing = [...Array(PARTY_SIZE).keys()].filter((hero) => fight.units[hero].hp > 0);
  const spare = hasRule(setting.tier, 'dread') && anyHas(fight, 'leads') ? 0 : 1;
  fight.owners = standing.filter((hero) => fight.units[hero].own > 0);
  const count = fight.owners.length + standing.length + spare + bonus.dice;
  fight.dice = Array.from({ length: count }, () => rollOne(setting, dice));
  if (kept > 0) fight.dice.push(kept);
}

export function startRound(field: Field, dice: Dice): void {
  const { fight, setting } = field;
  const { bonus, lasts } = setting.kit;
  fight.round++;
  fight.drank = false;
  const isHushed = anyHas(fight, 'hushes') || (fight.round === 1 && hasRule(setting.tier, 'ambush'));
  fight.rerolls = isHushed ? 0 : Math.max(0, 1 + bonus.rerolls);
  for (const unit of fight.units) {
    for (const kind of unit.kind ? BRIEF.harmful : BRIEF.helpful) if (!lasts.includes(kind)) unit[kind] = 0;
    unit.used = 0;
    unit.held = 0;
    if (unit.kind) unit.tally = 0;
  }
  rollTray(field, dice);
  for (const unit of fight.units) if (unit.kind && unit.hp > 0) declare(field, unit, unit.kind, dice);
  if (fight.round === 1) trigger(field, 'fightStart');
  trigger(field, 'roundStart');
  tamperWithDice(field);
}

export function reroll(field: Field, chosen: number[], dice: Dice): void {
  field.fight.rerolls--;
  for (const die of chosen) field.fight.dice[die] = rollOne(field.setting, dice);
  trigger(field, 'reroll');
}
