// The end of a round. Nothing here is left to chance, so it can all be shown beforehand.
import { PARTY_SIZE } from '../content/numbers.ts';
import { absorb, heal, trigger, wound } from './effects.ts';
import { fieldOf, isOver, note, summonEnemy, type Field, type Setting } from './field.ts';
import { EVERYONE, NOBODY, type Fight, type Intent, type Unit } from './model.ts';

/** Told after each part of the turn: `enemy` is NOBODY for what no enemy does. */
export type Witness = (enemy: number, name: string) => void;

export const blowOf = ({ damage, frost }: Unit): number => Math.max(0, damage - frost);

function attack(field: Field, index: number, intent: Intent, target: number, blow: number): void {
  const { units } = field.fight;
  const enemy = units[index];
  const hero = units[target];
  const { riposte } = hero;
  if (hero.hp === 0) return;
  let taken = 0;
  for (let blows = 0; blows < intent.times && hero.hp > 0; blows++) {
    const through = Math.min(hero.hp, intent.effect === 'pierce' ? blow : absorb(field, target, blow));
    wound(field, target, through, NOBODY);
    taken += through;
  }
  if (taken > 0 && intent.effect === 'drain' && enemy.hp > 0) heal(field, index, taken);
  if (taken > 0 && hero.hp > 0 && intent.effect === 'poison') {
    hero.poison += intent.amount;
    note(field, 'poison', target, intent.amount);
  }
  if (taken > 0 && hero.hp > 0 && intent.effect === 'bind') {
    hero.bound = 2;
    note(field, 'bind', target);
  }
  if (riposte > 0 && units[index] === enemy) {
    hero.tally += Math.min(enemy.hp, riposte);
    wound(field, index, riposte, NOBODY);
  }
}

function act(field: Field, index: number, intent: Intent): void {
  const { units } = field.fight;
  const enemy = units[index];
  const blow = blowOf(enemy);
  if (enemy.target === EVERYONE) for (let hero = 0; hero < PARTY_SIZE; hero++) attack(field, index, intent, hero, blow);
  else if (enemy.target !== NOBODY) attack(field, index, intent, enemy.target, blow);

  const { effect, amount, summons } = intent;
  if (effect === null || enemy.hp === 0) return;
  if (summons) summonEnemy(field, summons);
  else if (effect === 'regrow') heal(field, index, amount);
  else if (effect === 'heal' || effect === 'guard' || effect === 'might') {
    for (let other = PARTY_SIZE; other < units.length; other++) {
      if (other === index || units[other].hp === 0) continue;
      if (effect === 'heal') heal(field, other, amount);
      else {
        units[other][effect] += amount;
        note(field, effect, other, amount);
      }
    }
  }
}

export function endRound(field: Field, witness?: Witness): void {
  const { fight } = field;
  const { units, dice } = fight;
  if (isOver(fight)) return;
  for (let die = 0, end = dice.length; die < end; die++) if (dice[die] > 0) trigger(field, 'spare');
  witness?.(NOBODY, 'Spare dice');

  // From the back, so that enemies suffer first and a fight that poison wins costs nothing more.
  for (let index = units.length - 1; index >= 0; index--) {
    const unit = units[index];
    if (index >= PARTY_SIZE) unit.guard = 0;
    if (unit.poison > 0 && !isOver(fight)) wound(field, index, unit.poison--, NOBODY, 'sickened');
  }
  witness?.(NOBODY, 'Poison');

  for (let index = PARTY_SIZE; index < units.length; index++) {
    const { intent, hp } = units[index];
    if (!intent || hp === 0) continue;
    act(field, index, intent);
    witness?.(index, intent.name);
  }
  if (isOver(fight)) return;
  for (let index = PARTY_SIZE; index < units.length; index++) {
    const unit = units[index];
    if (unit.hp > 0 || unit.lives === 0) continue;
    unit.lives--;
    unit.hp = Math.ceil(unit.max / 2);
    note(field, 'rise', index, unit.hp);
  }
  witness?.(NOBODY, 'The dead stir');
}

/** How things would stand if the round were ended now. */
export function forecast(setting: Setting, fight: Fight): Fight {
  const field = fieldOf(setting, fight);
  endRound(field);
  return field.fight;
}
