// A monster as text, in the style of a character's sheet.
import { closest } from 'fastest-levenshtein';
import { safeFileName } from '../../core/file-name.ts';
import { catchRefusal, ok, problem, Refusal, type Problem, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { splitLabel } from '../sheet/fields.ts';
import { splitHeader } from '../sheet/header.ts';
import {
  isOutsideFence,
  meaningfulLines,
  outsideFenceWarning,
  readLines,
  withoutBullet,
  type Line,
} from '../sheet/lines.ts';
import { readCharacterName } from '../sheet/names.ts';
import { readNumber } from '../sheet/numbers.ts';
import { MONSTER_RANGES, PORTRAITS, type Monster, type MonsterNumber, type Portrait } from './model.ts';

type Field = MonsterNumber | 'portrait';

/** Each field's label as written, and then the others that are read. */
const LABELS: Record<Field, string[]> = {
  hp: ['Health', 'HP', 'Hit points'],
  die: ['Attack die', 'Attack dice', 'Attack', 'Die', 'Damage'],
  miss: ['Miss chance', 'Miss', 'Misses'],
  experience: ['Experience', 'Experience points', 'XP', 'Exp'],
  portrait: ['Portrait', 'Icon'],
};
const FIELDS = Object.keys(LABELS) as Field[];
const EXAMPLES: Record<MonsterNumber, string> = { hp: '22', die: 'd8', miss: '25%', experience: '15' };
const HEADER = / ?(?:--?|[‐-―−]) ?monster$/i;

/** Each field as the sheet has it, by label. */
export function monsterFacts({ hp, die, miss, experience, portrait }: Monster): Map<string, string> {
  const values = { hp: `${hp}`, die: `d${die}`, miss: `${miss}%`, experience: `${experience}`, portrait };
  return new Map(FIELDS.flatMap((field) => (values[field] ? [[LABELS[field][0], values[field]]] : [])));
}

export function formatMonsterSheet(monster: Monster): string {
  const fields = [...monsterFacts(monster)].map(([label, value]) => `${label}: ${value}`);
  return [`${monster.name} - monster`, '-'.repeat(33), ...fields].join('\n');
}

export function monsterFileName({ name }: Monster): string {
  return safeFileName(name, '_monster.txt');
}

function fieldOf({ text }: Line): Field | undefined {
  const label = withoutBullet(splitLabel(text)?.label ?? '')
    .replace(/\.$/, '')
    .toLowerCase();
  return FIELDS.find((field) => LABELS[field].some((known) => known.toLowerCase() === label));
}

const isHeader = ({ text }: Line): boolean => HEADER.test(text);

/** Whether a text is meant as a monster's sheet rather than a character's, whatever is wrong with it. */
export function isMonsterSheet(text: string): boolean {
  const lines = meaningfulLines(text);
  if (lines.some((line) => splitHeader(line.text))) return false;
  const fields = lines.map(fieldOf);
  return lines.some(isHeader) || (fields.includes('die') && fields.includes('miss'));
}

function readValue(field: MonsterNumber, typed: string, line: number, warnings: Problem[]): number {
  const read = (digits: string): number => readNumber(LABELS[field][0], digits, line, ...MONSTER_RANGES[field]);
  if (field === 'miss') return read(typed.replace(/ ?(?:%|per ?cent)$/i, ''));
  if (field === 'die') {
    const [, count = '', sides = typed] = /^(\d*) ?d ?([\d,]+)$/i.exec(typed) ?? [];
    if (['', '1'].includes(count) && !/\d ?\+/.test(sides)) return read(sides);
    const message = `The attack is ${quote(typed)}, but a monster rolls one die and adds nothing. Write it as in “d8”.`;
    throw new Refusal('not-a-number', message, line);
  }
  const [, now, most] = (field === 'hp' && /^([^/]*?) ?\/ ?(.*)$/.exec(typed)) || [];
  if (most === undefined) return read(typed);
  const hp = read(most);
  if (now !== most) warnings.push(problem('wounded', `A monster starts at full health, so it has ${hp} HP.`, line));
  return hp;
}

function readPortrait(typed: string, line: number, warnings: Problem[]): Portrait | undefined {
  const portrait = PORTRAITS.find((known) => known === typed.toLowerCase());
  if (portrait || typed === '') return portrait;
  const advice = `Did you mean ${closest(typed.slice(-40).toLowerCase(), PORTRAITS)}?`;
  warnings.push(problem('unknown-portrait', `${quote(typed)} is no known portrait, and was left out. ${advice}`, line));
  return undefined;
}

/** A title may look like a header too, so of those above the first field the last is taken. */
function findHeader(lines: Line[]): Line {
  const firstField = lines.find((line) => fieldOf(line) && !isHeader(line))?.number ?? Infinity;
  const headers = lines.filter(isHeader);
  const header = headers.findLast(({ number }) => number < firstField) ?? headers.at(0);
  if (header) return header;
  const message =
    'No header names the monster. Start with a line such as “Bog witch - monster”, with nothing after “monster”.';
  throw new Refusal('no-header', message, lines[0].number);
}

function readMonster(lines: Line[]): Result<Monster> {
  const header = findHeader(lines);
  const name = readCharacterName(header.text.replace(HEADER, ''));
  if (!name.ok) throw new Refusal(name.error.code, name.error.message, header.number);

  const warnings: Problem[] = [];
  const found: Partial<Monster> = {};
  const lineOf: Partial<Record<Field, number>> = {};
  for (const line of lines) {
    const { text, number } = line;
    const [field, labelled] = [fieldOf(line), splitLabel(text)];
    if (line === header || (number < header.number && (!field || isHeader(line)))) continue;
    if (isOutsideFence(line, header) && !isHeader(line)) {
      warnings.push(outsideFenceWarning(line));
    } else if (isHeader(line) && !labelled) {
      throw new Refusal('two-monsters', 'A second monster starts here. Save each monster in its own file.', number);
    } else if (!labelled) {
      throw new Refusal('unknown-line', `${quote(text)} is not a field. Write it as “Label: value”.`, number);
    } else if (!field) {
      const message = `${quote(labelled.label)} is not a field of a monster, and was left out.`;
      warnings.push(problem('unknown-field', message, number));
    } else {
      const value =
        field === 'portrait'
          ? readPortrait(labelled.text, number, warnings)
          : readValue(field, labelled.text, number, warnings);
      if (value === undefined) continue;
      if (field in found && found[field] !== value) {
        const message = `${LABELS[field][0]} is given twice, differently: here and on line ${lineOf[field]}. Delete one.`;
        throw new Refusal('field-twice', message, number);
      }
      Object.assign(found, { [field]: value });
      lineOf[field] = number;
    }
  }

  const required = (field: MonsterNumber): number => {
    const [label] = LABELS[field];
    if (found[field] !== undefined) return found[field];
    throw new Refusal('missing-field', `${label} is missing. Add a line such as “${label}: ${EXAMPLES[field]}”.`);
  };
  const numbers = { hp: required('hp'), die: required('die'), miss: required('miss') };
  if (found.experience === undefined) {
    warnings.push(problem('no-experience', 'Experience is missing, so a hit on this monster earns none.'));
  }
  return ok({ name: name.value, ...numbers, experience: 0, ...found }, warnings);
}

export function parseMonsterSheet(sheet: string | Uint8Array): Result<Monster> {
  return catchRefusal(() => readMonster(readLines(sheet)));
}
