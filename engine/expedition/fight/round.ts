// The parts of a fight that are left to chance: the enemies' aims, and the dice.
import { pick, type Dice } from '../../core/dice.ts';
import { bestBy } from '../../core/numbers.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import type { Move } from '../content/moves.ts';
import { FURY, PARTY_SIZE } from '../content/numbers.ts';
import { hasRule, VETERAN_ARMOUR } from '../content/tiers.ts';
import { trigger } from './effects.ts';
import { newEnemy, newUnit, note, traitsOf, weakest, type Field, type Setting } from './field.ts';
import { EVERYONE, NOBODY, type Fight, type Unit } from './model.ts';

export function newFight(
  setting: Setting,
  heroes: { hp: number; max: number }[],
  line: EnemyId[],
  potions: number,
): Fight {
  const enemies = line.map((kind) => newEnemy(kind, setting));
  // Two of a kind start at different moves, so that their great blows come in turn.
  enemies.forEach((enemy, index) => (enemy.moves = line.slice(0, index).filter((kind) => kind === enemy.kind).length));
  const [{ traits }] = enemies;
  if (hasRule(setting.tier, 'veterans')) enemies[0].traits = { ...traits, armour: traits.armour + VETERAN_ARMOUR };
  const units = [...heroes.map(({ hp, max }) => newUnit(null, hp, max)), ...enemies];
  return { round: 0, units, dice: [], rerolls: 0, potions, drank: false };
}

export const furyRound = ({ units }: Fight): number =>
  units.some(({ traits }) => traits.leads > 0) ? FURY.bossRound : FURY.round;

/** What fury adds to each blow in this round. */
export const furyOf = (fight: Fight): number => Math.max(0, fight.round - furyRound(fight) + 1) * FURY.growth;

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
  const { phases } = ENEMIES[kind];
  const due = phases.length - Math.ceil((enemy.hp * phases.length) / enemy.max);
  if (due > enemy.phase) [enemy.phase, enemy.moves, enemy.traits] = [due, 0, traitsOf(phases[due])];
  const { moves } = phases[enemy.phase];
  const move = moves[enemy.moves++ % moves.length];
  const { name, damage = 0, times = 1, effect = null, amount = 0, summons = null, breaksAt = 0 } = move;
  enemy.intent = { name, times, effect, amount, summons: summons as EnemyId | null, breaksAt };
  enemy.target = aim(field, move, dice);
  enemy.damage = move.aim ? Math.round(damage * field.setting.damage) + enemy.might + furyOf(field.fight) : 0;
}

function tamperWithDice(field: Field): void {
  const { units, dice } = field.fight;
  units.forEach((unit, index) => {
    const highest = Math.max(...dice);
    if (unit.hp === 0 || highest === 0) return;
    if (unit.traits.steals > 0) {
      [unit.held, dice[dice.indexOf(highest)]] = [highest, 0];
      note(field, 'steal', index, highest);
    } else if (unit.traits.hexes > 0) {
      dice[dice.indexOf(highest)] = 7 - highest;
      note(field, 'hex', index, highest);
    }
  });
}

export function startRound(field: Field, dice: Dice): void {
  const { fight, setting } = field;
  const { bonus } = setting.kit;
  fight.round++;
  fight.drank = false;
  fight.rerolls = fight.round === 1 && hasRule(setting.tier, 'ambush') ? 0 : 1 + bonus.rerolls;
  for (const unit of fight.units) {
    unit.mark = unit.frost = unit.riposte = unit.used = unit.held = 0;
    unit.bound = Math.max(0, unit.bound - 1);
    if (unit.kind) unit.tally = 0;
    else unit.guard = 0;
  }
  const standing = fight.units.filter(({ kind, hp }) => !kind && hp > 0).length;
  fight.dice = Array.from({ length: standing + 1 + bonus.dice }, () => dice.roll(6));
  if (fight.round === 1) trigger(field, 'fightStart');
  for (const unit of fight.units) if (unit.kind && unit.hp > 0) declare(field, unit, unit.kind, dice);
  trigger(field, 'roundStart');
  tamperWithDice(field);
}

export function reroll(field: Field, chosen: number[], dice: Dice): void {
  field.fight.rerolls--;
  for (const die of chosen) field.fight.dice[die] = dice.roll(6);
  trigger(field, 'reroll');
}
