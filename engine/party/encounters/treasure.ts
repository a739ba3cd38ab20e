import { catchRefusal, ok, Refusal, type Problem, type Result } from '../../core/result.ts';
import { splitItemLine } from '../sheet/item-line.ts';
import { countedText, Items } from '../sheet/items.ts';
import { meaningfulLines } from '../sheet/lines.ts';
import { knownItem } from '../sheet/names.ts';
import { GOLD, MOST_TREASURES, type Treasure } from './model.ts';

const MONEY = /^(\d[\d,]*) ?(?:gp|gold(?: pieces?| coins?)?)\.?$|^gold ?[:=] ?(\d[\d,]*)$/i;

const isWholeThing = (text: string): boolean => MONEY.test(text) || knownItem(splitItemLine(text).name) !== undefined;

/** "50 gold, 2 torches and a key" is three things and "50 gold, rope" two, but "map, torn" and "salt and pepper" are one. */
export function splitList(text: string): string[] {
  return text
    .split(/(?:[,;] (?:and )?| and )(?=\d|an? )|; /i)
    .map((part) => part.replace(/^an? /i, '1 '))
    .flatMap((part) => {
      const pieces = part.split(/, (?:and )?| and /);
      return pieces.some(isWholeThing) ? pieces : part;
    });
}

/** Collects what an encounter leaves behind. */
export class Hoard {
  private readonly items: Items;

  constructor(warnings: Problem[]) {
    this.items = new Items(warnings);
  }

  read(text: string, line: number): void {
    const money = MONEY.exec(text);
    this.items.read(money ? `${money[1] ?? money[2]} ${GOLD}` : text, line);
    if (this.items.finish().length > MOST_TREASURES) {
      throw new Refusal('too-many-items', `A treasure has at most ${MOST_TREASURES} kinds of item.`, line);
    }
  }

  finish(): Treasure {
    return this.items.finish();
  }
}

/** From a form, where it is typed as on a sheet. */
export function parseTreasure(typed: string): Result<Treasure> {
  return catchRefusal(() => {
    const hoard = new Hoard([]);
    const lines = meaningfulLines(typed);
    for (const line of lines) for (const part of splitList(countedText(line))) hoard.read(part, line.number);
    return ok(hoard.finish());
  });
}
