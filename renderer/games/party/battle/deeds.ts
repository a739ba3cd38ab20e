import type { DiceNeeded } from '../../../../engine/party/battle/by-hand.ts';
import type { Deed } from '../../../../engine/party/battle/model.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import { foeName, groupAt } from './pieces.ts';

export interface Choice extends DiceNeeded {
  deed: Deed;
  label: string;
}

/** Who acts next, and what they could roll real dice for. Null once the battle has reached its end. */
export function nextTurn(view: BattleView): { name: string; choices: Choice[] } | null {
  const { heroes, foeHp, turn, nextFoe } = view;
  if (nextFoe !== null) {
    const { die, miss } = groupAt(view, nextFoe).monster;
    const choices = heroes.flatMap(({ now }, hero): Choice[] =>
      now.hp > 0 ? [{ deed: { type: 'foe-attack', hero }, label: `Attacks ${now.name}`, sides: [100, die], miss }] : [],
    );
    return { name: foeName(view, nextFoe), choices };
  }
  if (turn === null) return null;
  const { now, attackDie, missChance: miss, remedies, potions } = heroes[turn];
  const attacks = foeHp.flatMap((hp, foe): Choice[] =>
    hp > 0
      ? [{ deed: { type: 'attack', foe }, label: `Attacks ${foeName(view, foe)}`, sides: [100, attackDie], miss }]
      : [],
  );
  const healings = remedies.flatMap(({ potion, dice }) =>
    heroes.flatMap(({ now: { name, hp, maxHp } }, target): Choice[] => {
      const label = `Gives ${name} a ${potion.replace('health ', '')}`;
      const deed = { type: 'potion', potion, user: turn, target } as const;
      return potions[potion] > 0 && hp < maxHp ? [{ deed, label, sides: [...dice], miss: null }] : [];
    }),
  );
  const flight: Choice = { deed: { type: 'flee' }, label: 'Leads the flight', sides: [100], miss: null };
  return { name: now.name, choices: [...attacks, ...healings, flight] };
}
