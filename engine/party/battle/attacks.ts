import type { Dice } from '../../core/dice.ts';
import { attackDie, derive, gainExperience, isDueLevel, levelUp, missChance } from '../character.ts';
import { ENEMIES } from '../tables.ts';
import { isStanding, type Field } from './field.ts';
import { foeName } from './foes.ts';
import type { BattleEvent, Hero } from './model.ts';

/** With more enemies standing than this, their attacks are told as one volley for each target. */
const MOST_SINGLE_ATTACKS = 12;

type FoeAttack = Extract<BattleEvent, { type: 'foe-attack' }>;

function rollDamage(dice: Dice, miss: number, die: number): number {
  return dice.roll(100) <= miss ? 0 : dice.roll(die);
}

function volleys(attacks: FoeAttack[], heroes: Hero[]): BattleEvent[] {
  return heroes.flatMap(({ now }, hero): BattleEvent[] => {
    const aimed = attacks.filter((attack) => attack.hero === hero);
    const hits = aimed.filter((attack) => attack.damage > 0).length;
    const damage = aimed.reduce((sum, attack) => sum + attack.damage, 0);
    if (aimed.length === 0) return [];
    return [{ type: 'volley', hero, heroName: now.name, attacks: aimed.length, hits, damage, hp: now.hp }];
  });
}

export function foesAttack({ heroes, foes, events, dice }: Field): void {
  const attacks: FoeAttack[] = [];
  for (const [foe, { kind, hp: foeHp }] of foes.entries()) {
    if (foeHp === 0) continue;
    const targets = heroes.filter(isStanding);
    if (targets.length === 0) break;
    const target = targets[Math.floor(dice.fraction() * targets.length)];
    const damage = rollDamage(dice, ENEMIES[kind].miss, ENEMIES[kind].die);
    const hp = Math.max(0, target.now.hp - damage);
    target.now = { ...target.now, hp };
    const hero = heroes.indexOf(target);
    attacks.push({ type: 'foe-attack', foe, foeName: foeName(foes, foe), hero, heroName: target.now.name, damage, hp });
  }
  events.push(...(attacks.length > MOST_SINGLE_ATTACKS ? volleys(attacks, heroes) : attacks));
}

export function heroAttacks({ heroes, foes, events, dice }: Field, hero: number, foe: number): void {
  const [attacker, target] = [heroes[hero], foes[foe]];
  const damage = rollDamage(dice, missChance(attacker.now), attackDie(attacker.now));
  if (damage > 0) {
    const { reward } = ENEMIES[target.kind];
    attacker.hits++;
    attacker.damage += Math.min(damage, target.hp);
    attacker.earned += reward;
    attacker.now = gainExperience(attacker.now, reward);
    target.hp = Math.max(0, target.hp - damage);
  }
  const { name: heroName, experience } = attacker.now;
  events.push({
    type: 'hero-attack',
    hero,
    heroName,
    foe,
    foeName: foeName(foes, foe),
    damage,
    hp: target.hp,
    experience,
  });
  if (damage > 0 && isDueLevel(attacker.now)) {
    attacker.now = levelUp(attacker.now);
    events.push({ type: 'level-up', hero, now: attacker.now, nextLevelAt: derive(attacker.now).nextLevelAt });
  }
}
