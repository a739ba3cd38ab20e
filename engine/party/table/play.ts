// A turn played with real dice. Dicehall rolls only those that it is asked to.
import { foeDeals, heroDeals } from '../battle/attacks.ts';
import type { BattleEvent, TurnAction, PotionAction } from '../battle/model.ts';
import { givePotion } from '../battle/potions.ts';
import { attackDie, missChance } from '../character.ts';
import { potionDice, rollPotion } from '../inventory.ts';
import { formatDamage, rollDamage, type Damage } from '../monsters/damage.ts';
import type { TableField } from './pieces.ts';
import { actingPiece, endTurn } from './turns.ts';

type Rolls = Extract<BattleEvent, { type: 'table-dice' }>['rolls'];

function take(rolls: Rolls, dice: string, typed: number | null, roll: () => number): number {
  const total = typed ?? roll();
  rolls.push({ dice, total, isReal: typed !== null });
  return total;
}

/** Gives the damage, which is 0 for a miss. */
function strike({ dice, events }: TableField, { toHit, amount }: TurnAction, miss: number, damage: Damage): number {
  const rolls: Rolls = [];
  events.push({ type: 'table-dice', rolls });
  if (take(rolls, 'd100', toHit, () => dice.roll(100)) <= miss) return 0;
  return take(rolls, formatDamage(damage), amount, () => rollDamage(damage, dice));
}

function pour(field: TableField, action: PotionAction, amount: number | null): void {
  const rolls: Rolls = [];
  const user = field.heroes[action.user].now.class;
  field.events.push({ type: 'table-dice', rolls });
  const healing = take(rolls, potionDice(action.potion, user), amount, () =>
    rollPotion(action.potion, user, field.dice),
  );
  givePotion(field, action, healing);
}

export function playTurn(field: TableField, play: TurnAction): void {
  const { deed } = play;
  const piece = actingPiece(field) ?? 0;
  if (deed.type === 'foe-attack') {
    const foe = field.foeTurn ?? 0;
    const monster = field.monsters[field.foes[foe].kind];
    field.events.push(foeDeals(field, foe, deed.hero, strike(field, play, monster.miss, monster)));
    field.table = { ...field.table, strikes: field.table.strikes + 1 };
    if (field.table.strikes < (monster.attacks ?? 1)) return;
  } else if (deed.type === 'attack') {
    const { now } = field.heroes[piece];
    heroDeals(field, piece, deed.foe, strike(field, play, missChance(now), { die: attackDie(now) }));
  } else if (deed.type === 'potion') {
    pour(field, deed, play.amount);
  }
  endTurn(field, piece);
}
