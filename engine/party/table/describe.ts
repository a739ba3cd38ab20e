import type { LogLine } from '../../core/game.ts';
import { sumBy } from '../../core/numbers.ts';
import { formatNumber, listOf, plural } from '../../core/words.ts';
import { diceIn } from '../monsters/read-attack.ts';
import type { Concession, TableEvent } from './model.ts';

const MOST_NAMED = 8;

export const CONCESSIONS: Record<Concession, string> = {
  'enemies-surrender': 'The enemies surrendered',
  'enemies-flee': 'The enemies fled',
  'party-surrenders': 'The party surrendered',
  'party-flees': 'The party fled',
};

function named(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return listOf(more > 1 ? [...names.slice(0, MOST_NAMED), plural(more, 'other')] : names);
}

function describeAdjustment({ by, fighters }: Extract<TableEvent, { type: 'adjust' }>): LogLine[] {
  const isOne = fighters.length === 1;
  const [{ hp, side }] = fighters;
  const amount = formatNumber(Math.abs(by));
  const change =
    by < 0 ? `${isOne ? 'takes' : 'take'} ${amount} damage` : `${isOne ? 'is' : 'are'} healed by ${amount}`;
  const left = isOne && hp > 0 ? ` (${by < 0 ? `${formatNumber(hp)} HP left` : `now ${formatNumber(hp)} HP`})` : '';
  const fallen = fighters.filter((one) => one.hp === 0).map(({ name }) => name);
  const line = { text: `${named(fighters.map(({ name }) => name))} ${change}${left}.` };
  if (fallen.length === 0) return [line];
  return [
    line,
    { text: `${named(fallen)} ${fallen.length > 1 ? 'pass' : 'passes'} out.`, tone: side === 'foe' ? 'good' : 'bad' },
  ];
}

/** A game master may type any amount, even one that dice such as `2d6+2` or `d4+d4` cannot make. */
function canMake(dice: string, total: number): boolean {
  const rolls = diceIn(dice);
  const showing = (face: (sides: number) => number): number =>
    Math.max(
      1,
      sumBy(
        rolls,
        ([, count, sides, sign = '', bonus = '0']) => Number(count || 1) * face(Number(sides)) + Number(sign + bonus),
      ),
    );
  return total >= showing(() => 1) && total <= showing((sides) => sides);
}

export function describeAtTable(event: TableEvent): LogLine[] {
  switch (event.type) {
    case 'adjust':
      return describeAdjustment(event);
    case 'table-dice': {
      const told = (opening: string, isReal: boolean): string[] => {
        const rolls = event.rolls.filter((roll) => roll.isReal === isReal);
        const faces = rolls.map(
          ({ total, dice }) => `${formatNumber(total)} ${canMake(dice, total) ? 'on' : 'in place of'} the ${dice}`,
        );
        return faces.length > 0 ? [`${opening} ${listOf(faces)}.`] : [];
      };
      return [{ text: [...told('Real dice:', true), ...told('Dicehall rolls', false)].join(' '), tone: 'quiet' }];
    }
    case 'reorder':
      return [{ text: 'The order of turns changes.', tone: 'quiet' }];
    case 'tag': {
      const lasting = event.turns === null ? '' : `, for ${plural(event.turns, 'turn')}`;
      return [{ text: `${named(event.names)}: ${event.condition}${lasting}.` }];
    }
    case 'untag':
      return [{ text: `${event.condition} ends for ${event.name}.` }];
    case 'reinforce':
      return [{ text: `Reinforcements arrive: ${event.description}.`, tone: 'bad' }];
    case 'concede':
      return [{ text: `${CONCESSIONS[event.concession]}.`, tone: 'big' }];
  }
}
