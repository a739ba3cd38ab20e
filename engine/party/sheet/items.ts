import { problem, Refusal, type Problem } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { formatNumber } from '../../core/words.ts';
import type { Character } from '../character.ts';
import { LIMITS } from '../tables.ts';
import { splitItemLine } from './item-line.ts';
import { withoutBullet, type Line } from './line.ts';
import { knownItem, readItemName } from './names.ts';
import { readNumber, withCountInDigits } from './numbers.ts';

/** A row of a table gives the count a cell of its own, before or after the name. */
export function countedText({ text, cells }: Line): string {
  const isCountLast = cells?.length === 2 && /^\d[\d,]*$/.test(cells[1]) && !/^\d[\d,]*x?$/.test(cells[0]);
  return isCountLast ? `${cells[1]} × ${withoutBullet(cells[0])}` : withoutBullet(text);
}

const HEALING = /\b(?:health|healing) potions?\b|\bpotions? of (?:health|healing)\b/i;

/** Only before one of the game's own items is a word a count: "two torches", but not "Seven League Boots". */
function splitCount(text: string): { name: string; count: string | null } {
  const spelt = splitItemLine(withCountInDigits(text));
  return knownItem(spelt.name) ? spelt : splitItemLine(text);
}

/** Collects the inventory, adding up repeated items. */
export class Items {
  private readonly counts = new Map<string, number>();

  constructor(private readonly warnings: Problem[]) {}

  /** `text` has no bullet. */
  read(text: string, line: number): void {
    const parts = splitCount(text);
    const name = readItemName(parts.name);
    if (!name.ok) throw new Refusal(name.error.code, name.error.message, line);
    const what = `The count of ${quote(name.value)}`;
    const count = readNumber(what, parts.count ?? '1', line, 0);
    if (count === 0) {
      this.warnings.push(problem('no-items', `${what} is 0, so the item was left out.`, line));
      return;
    }
    if (HEALING.test(name.value) && !knownItem(name.value)) {
      const advice = 'For one that heals, write “small health potion” or “large health potion”.';
      const message = `${quote(name.value)} was kept as an ordinary item. ${advice}`;
      this.warnings.push(problem('unknown-potion', message, line));
    }
    const total = count + (this.counts.get(name.value) ?? 0);
    if (total > LIMITS.number) {
      throw new Refusal('out-of-range', `${what} adds up to more than ${formatNumber(LIMITS.number)}. Lower it.`, line);
    }
    if (this.counts.set(name.value, total).size > LIMITS.itemKinds) {
      const message = `The inventory has more than ${formatNumber(LIMITS.itemKinds)} kinds of item. Delete some.`;
      throw new Refusal('too-many-items', message, line);
    }
  }

  finish(): Character['inventory'] {
    return [...this.counts].map(([item, count]) => ({ item, count }));
  }
}
