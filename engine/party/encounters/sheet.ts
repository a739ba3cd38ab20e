// Reads an encounter's own lines. The sheets of its monsters are sections of their own.
import { closest, distance } from 'fastest-levenshtein';
import { sumBy } from '../../core/numbers.ts';
import { ok, problem, Refusal, type Problem, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { formatNumber } from '../../core/words.ts';
import { monsterKey, type Monster } from '../monsters/model.ts';
import { findBareName, readsAsSentence } from '../sheet/bare-name.ts';
import { FreeText } from '../sheet/free-text.ts';
import { readTitle, splitKindHeader } from '../sheet/header.ts';
import { splitItemLine } from '../sheet/item-line.ts';
import { countedText } from '../sheet/items.ts';
import { splitLabel, type Labelled } from '../sheet/labels.ts';
import { withoutBullet, type Line } from '../sheet/line.ts';
import { isOutsideFence, outsideFenceWarning } from '../sheet/lines.ts';
import { readNumber, withCountInDigits } from '../sheet/numbers.ts';
import { LIMITS } from '../tables.ts';
import type { EncounterSheet } from './model.ts';
import { Hoard, splitList } from './treasure.ts';

/** One that is not within brackets. */
const COMMA = /, (?:and )?(?![^()]{0,80}\))/;

const PLURALS: [RegExp, string][] = [
  [/$/, 's'],
  [/$/, 'es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
];

const pluralsOf = (name: string): string[] =>
  PLURALS.map(([ending, plural]) => monsterKey(name).replace(ending, plural));

/** Finds monsters by name, in the singular or the plural. Of namesakes, the first wins. */
export class MonsterIndex {
  private readonly byName = new Map<string, Monster>();

  /** `unfinished` names those whose sheets still lack a number. */
  constructor(
    private readonly monsters: Monster[],
    private readonly unfinished: string[] = [],
  ) {
    const add = (name: string, monster: Monster): unknown => this.byName.has(name) || this.byName.set(name, monster);
    for (const monster of monsters) add(monsterKey(monster.name), monster);
    for (const monster of monsters) for (const plural of pluralsOf(monster.name)) add(plural, monster);
  }

  find(name: string): Monster | undefined {
    return this.byName.get(monsterKey(name));
  }

  /** What to do about a name that is not found. */
  adviceFor(name: string): string {
    const typed = monsterKey(name).slice(0, 80);
    const draft = this.unfinished.find((other) => [monsterKey(other), ...pluralsOf(other)].includes(typed));
    if (draft) return `Finish ${draft} first, and then open this encounter again.`;
    const keys = this.monsters.map((monster) => monsterKey(monster.name));
    // "rats" is further from "giant rat" than from "bat", but is what was meant.
    const longer = keys.find((key) => key.endsWith(` ${typed.replace(/s$/, '')}`));
    const near = longer ?? closest(typed, keys);
    return near && (longer || distance(typed, near) <= typed.length / 2)
      ? `Did you mean ${this.find(near)?.name}? Or add its sheet below the encounter.`
      : 'Add its sheet below the encounter.';
  }
}

function findName(lines: Line[]): { name: string; header: Line } {
  for (const header of lines) {
    const named = splitKindHeader(header.text);
    const labelled = splitLabel(header);
    if (named?.kind === 'encounter') return { name: named.name, header };
    if (labelled?.field === 'encounter' || labelled?.field === 'name') return { name: labelled.text, header };
  }
  const isListed = (line: Line): boolean => splitItemLine(withCountInDigits(countedText(line))).count !== null;
  const list = lines.findIndex(
    (line, place) => splitLabel(line)?.field ?? (place > 0 && isListed(line) && !readsAsSentence(line)),
  );
  const bare = findBareName(lines.slice(0, list));
  if (bare) return { name: bare.text, header: bare };
  const message = 'No line names the encounter. Start with a line such as “The bog - encounter”.';
  throw new Refusal('no-header', message, lines[0].number);
}

class Body {
  readonly warnings: Problem[] = [];
  readonly groups: EncounterSheet['groups'] = [];
  readonly notes = new FreeText();
  readonly hoard = new Hoard(this.warnings);
  private part: 'enemies' | 'treasure' | 'notes' = 'enemies';

  constructor(private readonly index: MonsterIndex) {}

  read(line: Line): void {
    const { number } = line;
    const labelled = splitLabel(line);
    const field = labelled?.divider === 'space' ? undefined : labelled?.field;
    const text = countedText(line);
    if (labelled && (field === 'enemies' || field === 'treasure' || field === 'notes')) {
      this.part = field;
      if (field === 'notes') this.notes.add(labelled.text, number);
      else if (!/^(?:none|nothing|-)?$/i.test(labelled.text)) this.readList(labelled.text, number);
    } else if (this.part === 'notes') {
      this.notes.add(withoutBullet(line.text), number);
    } else if (labelled?.divider === 'colon' && !splitItemLine(text).countLeads && !this.index.find(text)) {
      this.readLabelled({ ...labelled, label: withoutBullet(labelled.label) }, number);
    } else if (this.part === 'treasure') {
      this.readTreasure(text, number);
    } else {
      this.readEnemies(text, number);
    }
  }

  /** "Goblins: 4" and "Gold: 50" are counts. Anything else is a note. */
  private readLabelled({ label, text: value, field }: Labelled, line: number): void {
    const isCount = /^\d[\d,]*$/.test(value);
    if (isCount && this.index.find(label)) return this.readGroup(`${value} × ${label}`, line);
    const isTreasure = /^gold$/i.test(label) || (this.part === 'treasure' && field !== 'experience');
    if (isCount && isTreasure) return this.hoard.read(`${value} ${label}`, line);
    this.notes.add(`${label}: ${value}`.trimEnd(), line);
    const message = `${quote(label)} is not a field of an encounter. It was kept as a note.`;
    this.warnings.push(problem('unknown-field', message, line));
    if (value === '') this.part = 'notes';
  }

  private readTreasure(text: string, line: number): void {
    const isSentence = splitItemLine(withCountInDigits(text)).count === null && / .* .*[.!?]$/.test(text.slice(-200));
    if (!isSentence) return this.hoard.read(text, line);
    this.notes.add(text, line);
    this.warnings.push(problem('not-treasure', `${quote(text)} reads as a sentence, and was kept as a note.`, line));
  }

  private readList(text: string, line: number): void {
    if (this.part === 'enemies') this.readEnemies(text, line);
    else for (const part of text.split(COMMA).flatMap(splitList)) this.hoard.read(part, line);
  }

  private readEnemies(text: string, line: number): void {
    const { name, count } = splitItemLine(text);
    if (this.index.find(text) ?? this.index.find(name)) return this.readGroup(text, line);
    const parts = splitList(text).flatMap((part) => part.split(/, | and /));
    const isKnown = (part: string): boolean => this.index.find(splitItemLine(part).name) !== undefined;
    const isDescription =
      count === null && !parts.every(isKnown) && (/[.!?]$/.test(text) || text.split(' ').length > 5);
    if (isDescription) this.notes.add(text, line);
    else for (const part of parts) this.readGroup(part, line);
  }

  private readGroup(text: string, line: number): void {
    const { name, count } = this.index.find(text)
      ? { name: text, count: null }
      : splitItemLine(withCountInDigits(text));
    const monster = this.index.find(name);
    if (!monster) {
      const advice = this.index.adviceFor(name);
      throw new Refusal('unknown-monster', `${quote(name)} is not in the bestiary. ${advice}`, line);
    }
    this.groups.push({
      monster,
      count: readNumber(`The count of ${quote(name)}`, count ?? '1', line, 1, LIMITS.enemies),
    });
    if (sumBy(this.groups, (group) => group.count) > LIMITS.enemies) {
      throw new Refusal('out-of-range', `An encounter has at most ${formatNumber(LIMITS.enemies)} enemies.`, line);
    }
  }
}

/** Throws a Refusal. */
export function readEncounter(lines: Line[], index: MonsterIndex): Result<EncounterSheet> {
  const { name, header } = findName(lines);
  const title = readTitle(name, header.number);
  const body = new Body(index);
  for (const line of lines.slice(lines.indexOf(header) + 1)) {
    if (isOutsideFence(line, header)) body.warnings.push(outsideFenceWarning(line));
    else body.read(line);
  }
  const { groups, warnings } = body;
  if (groups.length === 0) {
    throw new Refusal('missing-field', 'The encounter has no enemies. Add a line such as “4 goblins”.', header.number);
  }
  if (new Set(groups.map(({ monster }) => monster)).size > LIMITS.kinds) {
    throw new Refusal('out-of-range', `An encounter has at most ${LIMITS.kinds} kinds of monster.`, header.number);
  }
  const notes = body.notes.text;
  const treasure = body.hoard.finish();
  return ok({ name: title, groups, ...(notes && { notes }), ...(treasure.length > 0 && { treasure }) }, warnings);
}
