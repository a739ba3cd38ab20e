import type { Dice } from '../core/dice.ts';
import { bothSides, type Side } from '../core/sides.ts';
import { ATTACK_DIE, INITIATIVE_DIE } from './model.ts';
import type { DuelEvent, DuelOptions, DuelState, Fighter, Strike } from './model.ts';

interface DuelTurn {
  state: DuelState;
  events: DuelEvent[];
}

export const isOver = ({ hp }: Pick<DuelState, 'hp'>): boolean => hp.some((left) => left <= 0);

export function setup({ fighters }: DuelOptions): DuelTurn {
  const hp = bothSides((side) => fighters[side].hp);
  return { state: { fighters, round: 0, hp, dice: { initiative: null, strikes: [null, null] } }, events: [] };
}

function rollStrike({ hit, die }: Fighter, dice: Dice): Strike {
  const roll = dice.roll(ATTACK_DIE);
  return { roll, damage: roll >= hit ? dice.roll(die) : null };
}

export function playRound(before: DuelState, dice: Dice): DuelTurn {
  const { fighters } = before;
  const round = before.round + 1;
  const names = bothSides((side) => fighters[side].name);
  const initiative = bothSides(() => dice.roll(INITIATIVE_DIE));
  const order: Side[] = initiative[1] > initiative[0] ? [1, 0] : [0, 1];
  const strikes: DuelState['dice']['strikes'] = [null, null];
  let { hp } = before;
  const events: DuelEvent[] = [{ type: 'round', round, names, hp, initiative }];

  for (const side of order) {
    if (hp[side] <= 0 && initiative[0] !== initiative[1]) break;
    const strike = rollStrike(fighters[side], dice);
    const damage = strike.damage ?? 0;
    hp = side === 0 ? [hp[0], hp[1] - damage] : [hp[0] - damage, hp[1]];
    strikes[side] = strike;
    events.push({ type: 'attack', side, names, hp, strike });
  }
  if (isOver({ hp })) events.push({ type: 'end', names, hp });
  return { state: { fighters, round, hp, dice: { initiative, strikes } }, events };
}
