// What a character can do on their turn.
import { missChance } from '../character.ts';
import { heroAttacks } from './attacks.ts';
import type { Field } from './field.ts';
import { expandFoes } from './foes.ts';
import type { BattleState, Order } from './model.ts';
import { potionActions, usePotion } from './potions.ts';
import { passTurn } from './turns.ts';

export function ordersFor({ foes, heroes }: BattleState, hero: number): Order[] {
  const attacks = expandFoes(foes).flatMap(({ hp }, foe): Order[] => (hp > 0 ? [{ type: 'attack', foe }] : []));
  return [...attacks, ...potionActions(heroes, hero), { type: 'flee' }];
}

function leadFlight(field: Field, hero: number): void {
  const { now } = field.heroes[hero];
  field.fled = field.dice.roll(100) > missChance(now);
  field.events.push({ type: 'flight', hero, heroName: now.name, escaped: field.fled });
}

export function obey(field: Field, hero: number, order: Order): void {
  if (order.type === 'attack') heroAttacks(field, hero, order.foe);
  else if (order.type === 'potion') usePotion(field, order);
  else leadFlight(field, hero);
  passTurn(field, hero);
}
