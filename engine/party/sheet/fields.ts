import { problem, Refusal, type Problem } from '../../core/result.ts';
import { capitalize } from '../../core/words.ts';
import { mapStats, type Character } from '../character.ts';
import type { Stat } from '../tables.ts';
import { isStat, type Field } from './labels.ts';
import { readNumber, splitFraction, splitRemark } from './numbers.ts';

type NumberField = Stat | 'health' | 'maxHealth' | 'experience';

export function isNumberField(field?: Field): field is NumberField {
  return isStat(field) || field === 'health' || field === 'maxHealth' || field === 'experience';
}

/** Values by field, each of which may be given again but not differently. */
export class Given<Key, Value> {
  private readonly seen = new Map<Key, { value: Value; line: number }>();

  set(key: Key, value: Value, label: string, line: number): void {
    const earlier = this.seen.get(key);
    if (earlier && JSON.stringify(earlier.value) !== JSON.stringify(value)) {
      const message = `${label} is given twice, differently: here and on line ${earlier.line}. Delete one.`;
      throw new Refusal('field-twice', message, line);
    }
    this.seen.set(key, { value, line });
  }

  get(key: Key): Value | undefined {
    return this.seen.get(key)?.value;
  }

  lineOf(key: Key): number | undefined {
    return this.seen.get(key)?.line;
  }
}

export function missingField(label: string, example: string): Refusal {
  return new Refusal('missing-field', `${label} is missing. Add a line such as “${label}: ${example}”.`);
}

/** Collects a character's numbers, which may come in any order. */
export class Fields {
  private readonly given = new Given<NumberField, number>();

  constructor(private readonly warnings: Problem[]) {}

  read(field: NumberField, typed: string, line: number): void {
    const take = (key: NumberField, label: string, digits: string, min: number): void =>
      this.given.set(key, readNumber(label, digits, line, min), label, line);
    if (field === 'health') {
      const { now, most } = splitFraction(typed);
      take('health', most === undefined ? 'Health' : 'Current health', now, -Infinity);
      if (most !== undefined) take('maxHealth', 'Maximum health', most, 1);
    } else if (field === 'experience') {
      // Dicehall shows it out of what the next level needs.
      take(field, 'Experience', /\/| of /.test(typed) ? splitFraction(typed).now : splitRemark(typed).value, 0);
    } else {
      take(field, field === 'maxHealth' ? 'Maximum health' : capitalize(field), splitRemark(typed).value, 1);
    }
  }

  finish(): Pick<Character, 'experience' | 'hp' | 'maxHp' | 'stats'> {
    const health = this.health();
    const stats = mapStats((stat) => {
      const value = this.given.get(stat);
      if (value === undefined) throw missingField(capitalize(stat), '12');
      return value;
    });
    return { experience: this.given.get('experience') ?? 0, ...health, stats };
  }

  /** One number is full health. */
  private health(): Pick<Character, 'hp' | 'maxHp'> {
    const { given } = this;
    const hp = given.get('health') ?? given.get('maxHealth');
    if (hp === undefined) throw missingField('Health', '9/14');
    const maxHp = given.get('maxHealth') ?? hp;
    const line = given.lineOf('health');
    if (maxHp < 1) {
      throw new Refusal('out-of-range', `Health is ${hp}. Give its maximum too, as in “Health: 0/14”.`, line);
    }
    if (hp > maxHp) {
      const message = `Current health ${hp} is above the maximum of ${maxHp}. Lower it.`;
      throw new Refusal('health-above-maximum', message, line);
    }
    if (hp < 0) {
      this.warnings.push(problem('negative-health', 'Health is below 0, and was read as 0 (passed out).', line));
    }
    return { hp: Math.max(0, hp), maxHp };
  }
}
