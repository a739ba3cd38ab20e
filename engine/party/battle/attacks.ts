import { pick, type Dice } from '../../core/dice.ts';
import { sumBy } from '../../core/numbers.ts';
import { attackDie, derive, gainExperience, isDueLevel, levelUp, missChance } from '../character.ts';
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
    const damage = sumBy(aimed, (attack) => attack.damage);
    if (aimed.length === 0) return [];
    return [{ type: 'volley', hero, heroName: now.name, attacks: aimed.length, hits, damage, hp: now.hp }];
  });
}

export function foeAttacks(field: Field, foe: number, hero: number): FoeAttack {
  const [{ miss, die }, target] = [field.monsters[field.foes[foe].kind], field.heroes[hero]];
  const damage = rollDamage(field.dice, miss, die);
  const hp = Math.max(0, target.now.hp - damage);
  target.now = { ...target.now, hp };
  return { type: 'foe-attack', foe, foeName: foeName(field, foe), hero, heroName: target.now.name, damage, hp };
}

/** Each standing enemy from `first` on strikes someone at random. */
export function foesAttack(field: Field, first: number): void {
  const { heroes, foes, events, dice } = field;
  const attacks: FoeAttack[] = [];
  for (let foe = first; foe < foes.length; foe++) {
    if (foes[foe].hp === 0) continue;
    const targets = heroes.filter(isStanding);
    if (targets.length === 0) break;
    attacks.push(foeAttacks(field, foe, heroes.indexOf(pick(dice, targets))));
  }
  events.push(...(attacks.length > MOST_SINGLE_ATTACKS ? volleys(attacks, heroes) : attacks));
}

export function heroAttacks(field: Field, hero: number, foe: number): void {
  const { heroes, foes, monsters, events, dice } = field;
  const [attacker, target] = [heroes[hero], foes[foe]];
  const damage = rollDamage(dice, missChance(attacker.now), attackDie(attacker.now));
  if (damage > 0) {
    const reward = monsters[target.kind].experience;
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
    foeName: foeName(field, foe),
    damage,
    hp: target.hp,
    experience,
  });
  if (damage > 0 && isDueLevel(attacker.now)) {
    attacker.now = levelUp(attacker.now);
    events.push({ type: 'level-up', hero, now: attacker.now, nextLevelAt: derive(attacker.now).nextLevelAt });
  }
}
