import type { Monster } from '../../../engine/party/monsters/model.ts';

type Attack = Pick<Monster, 'die' | 'dice' | 'bonus' | 'attacks'>;

/** As in "2d6+2". */
export function damageWords({ die, dice = 1, bonus = 0 }: Attack): string {
  const added = bonus === 0 ? '' : bonus > 0 ? `+${bonus}` : `−${-bonus}`;
  return `${dice === 1 ? '' : dice}d${die}${added}`;
}

export function attackWords(attack: Attack): string {
  return attack.attacks ? `${attack.attacks} × ${damageWords(attack)}` : damageWords(attack);
}
