import { pick, type Dice } from '../../core/dice.ts';
import { sumBy } from '../../core/numbers.ts';
import { attackDie, derive, gainExperience, isDueLevel, levelUp, missChance } from '../character.ts';
import { rollDamage, type Damage } from '../monsters/damage.ts';
import { isStanding, type Field } from './field.ts';
import { foeName } from './foes.ts';
import type { BattleEvent, Hero } from './model.ts';

/** When the enemies make more attacks than this, they are told as one volley for each target. */
const MOST_SINGLE_ATTACKS = 12;

type FoeAttack = Extract<BattleEvent, { type: 'foe-attack' }>;

/** The damage of one attack, which is 0 for a miss. */
function rollAttack(dice: Dice, miss: number, damage: Damage): number {
  return dice.roll(100) <= miss ? 0 : rollDamage(damage, dice);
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
  const monster = field.monsters[field.foes[foe].kind];
  return foeDeals(field, foe, hero, rollAttack(field.dice, monster.miss, monster));
}

export function foeDeals(field: Field, foe: number, hero: number, damage: number): FoeAttack {
  const target = field.heroes[hero];
  const hp = Math.max(0, target.now.hp - damage);
  target.now = { ...target.now, hp };
  return { type: 'foe-attack', foe, foeName: foeName(field, foe), hero, heroName: target.now.name, damage, hp };
}

/** Each standing enemy from `first` on makes its attacks, each on someone at random. */
export function foesAttack(field: Field, first: number): void {
  const { heroes, foes, monsters, events, dice } = field;
  const attacks: FoeAttack[] = [];
  for (let foe = first; foe < foes.length; foe++) {
    if (foes[foe].hp === 0) continue;
    for (let left = monsters[foes[foe].kind].attacks ?? 1; left > 0 && heroes.some(isStanding); left--) {
      attacks.push(foeAttacks(field, foe, heroes.indexOf(pick(dice, heroes.filter(isStanding)))));
    }
  }
  events.push(...(attacks.length > MOST_SINGLE_ATTACKS ? volleys(attacks, heroes) : attacks));
}

export function heroAttacks(field: Field, hero: number, foe: number): void {
  const { now } = field.heroes[hero];
  heroDeals(field, hero, foe, rollAttack(field.dice, missChance(now), { die: attackDie(now) }));
}

export function heroDeals(field: Field, hero: number, foe: number, damage: number): void {
  const { heroes, foes, monsters, events } = field;
  const attacker = heroes[hero];
  const target = foes[foe];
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
