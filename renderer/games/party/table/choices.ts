import type { Deed } from '../../../../engine/party/battle/model.ts';
import { groupAt } from '../battle/foes.ts';
import { damageWords } from '../dice-words.ts';
import { fighterAt, pieceOf, type AtTable } from './pieces.ts';

export interface Choice {
  deed: Deed;
  label: string;
  /** The piece that it is done to. */
  target: number;
  /** The dice of its damage or healing. */
  dice: string;
  /** The highest d100 that misses; null where none is rolled. */
  miss: number | null;
}

/** What the one whose turn it is could roll for. */
export function choicesOf(view: AtTable, acting: number): Choice[] {
  const { heroes, foeHp, foeNames } = view;
  const { side, place } = fighterAt(view, acting);
  if (side === 'foe') {
    const { monster } = groupAt(view, place);
    const dice = damageWords(monster);
    return heroes.flatMap(({ now }, hero): Choice[] => {
      const deed = { type: 'foe-attack', hero } as const;
      return now.hp > 0 ? [{ deed, label: `Attacks ${now.name}`, target: hero, dice, miss: monster.miss }] : [];
    });
  }
  const { attackDie, missChance: miss, remedies, potions } = heroes[place];
  const attacks = foeHp.flatMap((hp, foe): Choice[] => {
    const target = pieceOf(view, { side: 'foe', place: foe });
    const deed = { type: 'attack', foe } as const;
    return hp > 0 ? [{ deed, label: `Attacks ${foeNames[foe]}`, target, dice: `d${attackDie}`, miss }] : [];
  });
  const healings = remedies.flatMap(({ potion, dice }) =>
    heroes.flatMap(({ now: { name, hp, maxHp } }, target): Choice[] => {
      const label = `Gives ${name} a ${potion.replace('health ', '')}`;
      const deed = { type: 'potion', potion, user: place, target } as const;
      return potions[potion] > 0 && hp < maxHp ? [{ deed, label, target, dice, miss: null }] : [];
    }),
  );
  return [...attacks, ...healings];
}
