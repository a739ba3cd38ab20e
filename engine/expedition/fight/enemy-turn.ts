// The end of a round. Nothing here is left to chance, so it can all be shown beforehand.
import { capitalize } from '../../core/words.ts';
import { isLasting, LASTING, LASTING_KINDS, type Lasting } from '../content/effects.ts';
import { EXHAUSTION, PARTY_SIZE } from '../content/numbers.ts';
import { absorb, dodges, heal, trigger, wound } from './effects.ts';
import {
  amountOf,
  endEffects,
  fieldOf,
  highestDie,
  isOver,
  note,
  summonEnemy,
  type Field,
  type Setting,
} from './field.ts';
import { EVERYONE, NOBODY, type Fight, type Intent, type Unit } from './model.ts';

/** Told after each part of the turn: `enemy` is NOBODY for what no enemy does. */
export type Witness = (enemy: number, name: string) => void;

const HURT_BEFORE = LASTING_KINDS.filter((kind) => LASTING[kind].hurts === 'before');
const HURT_AFTER = LASTING_KINDS.filter((kind) => LASTING[kind].hurts === 'after');
const SLOW = LASTING_KINDS.filter((kind) => LASTING[kind].ends === 'slowly');

export function blowOf(fight: Fight, { damage, frost, traits }: Unit): number {
  return Math.max(0, damage + (traits.covets > 0 ? highestDie(fight) : 0) - frost);
}

/** What follows a blow that has taken health. */
function followUp(field: Field, index: number, { effect, amount }: Intent, target: number, taken: number): void {
  const { fight } = field;
  const hero = fight.units[target];
  if (effect === 'drain') heal(field, index, taken);
  else if (effect === 'pilfer' && fight.potions > 0) {
    fight.potions--;
    note(field, 'pilfer', index);
  } else if (effect && hero.hp > 0 && isLasting(effect) && LASTING[effect].aims === 'enemy') {
    hero[effect] += amount;
    note(field, effect, target, amount);
  }
}

function attack(field: Field, index: number, enemy: Unit, intent: Intent, target: number, blow: number): void {
  const { units } = field.fight;
  const hero = units[target];
  const { riposte } = hero;
  if (hero.hp === 0) return;
  let taken = 0;
  for (let blows = 0; blows < intent.times && hero.hp > 0; blows++) {
    if (dodges(field, target)) continue;
    const through = Math.min(hero.hp, intent.effect === 'pierce' ? blow : absorb(field, target, blow));
    wound(field, target, through, NOBODY);
    taken += through;
  }
  if (enemy.hp === 0) return;
  if (taken > 0) followUp(field, index, intent, target, taken);
  const before = enemy.hp;
  wound(field, index, riposte, NOBODY);
  hero.tally += before - enemy.hp;
}

function act(field: Field, index: number, intent: Intent): void {
  const { units } = field.fight;
  const enemy = units[index];
  const blow = blowOf(field.fight, enemy);
  if (enemy.target === EVERYONE)
    for (let hero = 0; hero < PARTY_SIZE; hero++) attack(field, index, enemy, intent, hero, blow);
  else if (enemy.target !== NOBODY) attack(field, index, enemy, intent, enemy.target, blow);

  const { effect, amount, summons } = intent;
  if (effect === null || enemy.hp === 0) return;
  if (summons) summonEnemy(field, summons);
  else if (effect === 'regrow') heal(field, index, amount);
  else if (effect === 'perish') wound(field, index, enemy.hp, NOBODY, 'pay');
  else if (effect === 'heal' || (isLasting(effect) && LASTING[effect].aims === 'hero')) {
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

function suffer(field: Field, kinds: Lasting[], witness?: Witness): void {
  const { fight } = field;
  for (const kind of kinds) {
    // From the back, so that enemies suffer first and a fight that this wins costs nothing more.
    for (let index = fight.units.length - 1; index >= 0; index--) {
      const amount = amountOf(fight.units[index], kind);
      if (amount > 0 && !isOver(fight)) wound(field, index, amount, NOBODY, 'sickened');
    }
    witness?.(NOBODY, capitalize(kind));
  }
}

const endingWithRound = (aims: 'enemy' | 'hero'): Lasting[] =>
  LASTING_KINDS.filter((kind) => LASTING[kind].ends === 'round' && LASTING[kind].aims === aims);
export const BRIEF = { helpful: endingWithRound('hero'), harmful: endingWithRound('enemy') };

/** Ends what wears off slowly, and what the enemies gave in their last turn. */
function wearOff({ fight: { units }, setting }: Field): void {
  for (const kind of SLOW) {
    const end = setting.kit.lasts.includes(kind) ? PARTY_SIZE : units.length;
    for (let index = 0; index < end; index++) if (amountOf(units[index], kind) > 0) units[index][kind]--;
  }
  for (let index = 0; index < units.length; index++)
    endEffects(units[index], index < PARTY_SIZE ? BRIEF.harmful : BRIEF.helpful);
}

function raiseTheDead(field: Field): void {
  const { units } = field.fight;
  for (let index = PARTY_SIZE; index < units.length; index++) {
    const unit = units[index];
    if (unit.hp > 0 || unit.lives === 0) continue;
    unit.lives--;
    unit.hp = Math.ceil(unit.max / 2);
    note(field, 'rise', index, unit.hp);
  }
}

/** A lone enemy runs, so that none can be kept alive while the party heals. */
function rout(field: Field): void {
  const { units } = field.fight;
  let last = NOBODY;
  for (let index = PARTY_SIZE; index < units.length; index++) {
    if (units[index].hp === 0) continue;
    if (last !== NOBODY) return;
    last = index;
  }
  const unit = units[last];
  if (unit.traits.leads + unit.traits.elite > 0) return;
  unit.hp = 0;
  field.fight.fled = true;
  note(field, 'flee', last);
}

export function endRound(field: Field, witness?: Witness): void {
  const { fight } = field;
  const { units, dice, owners } = fight;
  if (isOver(fight)) return;
  for (let die = owners.length, end = dice.length; die < end; die++) if (dice[die] > 0) trigger(field, 'spare');
  witness?.(NOBODY, 'Spare dice');
  suffer(field, HURT_BEFORE, witness);
  wearOff(field);

  for (let index = PARTY_SIZE; index < units.length; index++) {
    const { intent, hp } = units[index];
    if (!intent || hp === 0) continue;
    act(field, index, intent);
    witness?.(index, intent.name);
  }
  suffer(field, HURT_AFTER, witness);
  if (isOver(fight)) return;
  const exhaustion = (fight.round - EXHAUSTION.round + 1) * EXHAUSTION.growth;
  for (let hero = 0; hero < PARTY_SIZE; hero++) wound(field, hero, exhaustion, NOBODY, 'sickened');
  witness?.(NOBODY, 'Exhaustion');
  if (isOver(fight)) return;
  raiseTheDead(field);
  witness?.(NOBODY, 'The dead stir');
  rout(field);
  witness?.(NOBODY, 'Left alone');
}

/** How things would stand if the round were ended now. */
export function forecast(setting: Setting, fight: Fight): Fight {
  const field = fieldOf(setting, fight);
  endRound(field);
  return field.fight;
}
