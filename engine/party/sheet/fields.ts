import { problem, Refusal, type Problem } from '../../core/result.ts';
import { capitalize } from '../../core/words.ts';
import { mapStats, type Character } from '../character.ts';
import { STATS, type Stat } from '../tables.ts';
import { withoutBullet } from './lines.ts';
import { readNumber } from './numbers.ts';

type Field = Stat | 'health' | 'experience';

const LABELS = new Map<string, Field | 'inventory'>([
  ...STATS.flatMap((stat): [string, Field][] => [
    [stat, stat],
    [stat.slice(0, 3), stat],
  ]),
  ['health', 'health'],
  ['hp', 'health'],
  ['hit points', 'health'],
  ['experience', 'experience'],
  ['experience points', 'experience'],
  ['xp', 'experience'],
  ['exp', 'experience'],
  ['inventory', 'inventory'],
  ['inv', 'inventory'],
]);

export interface Labelled {
  label: string;
  text: string;
  /** Undefined for a label that we do not know. */
  field?: Field | 'inventory';
}

export function splitLabel(line: string): Labelled | null {
  if (line.toLowerCase() === 'inventory') return { label: line, text: '', field: 'inventory' };
  const colon = line.indexOf(':');
  if (colon < 1) return null;
  const label = line.slice(0, colon).trimEnd();
  const field = LABELS.get(withoutBullet(label).toLowerCase().replace(/\.$/, ''));
  return { label, text: line.slice(colon + 1).trimStart(), field };
}

/** Collects the numeric fields, which may come in any order. */
export class Fields {
  private readonly seen = new Map<Field, { values: number[]; line: number }>();

  constructor(private readonly warnings: Problem[]) {}

  read(field: Field, typed: string, line: number): void {
    const min = field === 'experience' ? 0 : 1;
    const values =
      field === 'health' ? this.readHealth(typed, line) : [readNumber(capitalize(field), typed, line, min)];
    const earlier = this.seen.get(field);
    if (earlier && earlier.values.join() !== values.join()) {
      const message = `${capitalize(field)} is given twice, differently: here and on line ${earlier.line}. Delete one.`;
      throw new Refusal('field-twice', message, line);
    }
    this.seen.set(field, { values, line });
  }

  finish(): Pick<Character, 'experience' | 'hp' | 'maxHp' | 'stats'> {
    const [hp, maxHp] = this.required('health');
    const experience = this.seen.get('experience')?.values[0] ?? 0;
    return { experience, hp, maxHp, stats: mapStats((stat) => this.required(stat)[0]) };
  }

  private required(field: Field): number[] {
    const found = this.seen.get(field);
    if (found) return found.values;
    const example = `${capitalize(field)}: ${field === 'health' ? '9/14' : '12'}`;
    throw new Refusal('missing-field', `${capitalize(field)} is missing. Add a line such as “${example}”.`);
  }

  private readHealth(typed: string, line: number): number[] {
    const parts = typed.split('/', 3).map((part) => part.trim());
    if (parts.length !== 2) {
      throw new Refusal('not-a-number', 'Health needs the current and the maximum value, as in “Health: 9/14”.', line);
    }
    const hp = readNumber('Current health', parts[0], line, -Infinity);
    const maxHp = readNumber('Maximum health', parts[1], line, 1);
    if (hp > maxHp) {
      throw new Refusal(
        'health-above-maximum',
        `Current health ${hp} is above the maximum of ${maxHp}. Lower it.`,
        line,
      );
    }
    if (hp < 0)
      this.warnings.push(problem('negative-health', 'Health is below 0, and was read as 0 (passed out).', line));
    return [Math.max(0, hp), maxHp];
  }
}
