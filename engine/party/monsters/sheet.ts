// Reads a monster's sheet, or as much as fits of a stat block from another game.
import { closest } from 'fastest-levenshtein';
import { catchRefusal, ok, problem, Refusal, type Problem, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { findBareName, isSizeLine } from '../sheet/bare-name.ts';
import { withColonsForDashes } from '../sheet/dashes.ts';
import { Given, missingField } from '../sheet/fields.ts';
import { FreeText } from '../sheet/free-text.ts';
import { readTitle, splitKindHeader } from '../sheet/header.ts';
import { splitItemLine } from '../sheet/item-line.ts';
import { splitLabel, type Field, type Labelled } from '../sheet/labels.ts';
import { DASH, withoutBullet, type Line } from '../sheet/line.ts';
import { isOutsideFence, outsideFenceWarning, readLines } from '../sheet/lines.ts';
import { readNumber, splitFraction, splitRemark } from '../sheet/numbers.ts';
import { splitSections } from '../sheet/sections.ts';
import { MONSTER_RANGES, PORTRAITS, withoutDefaults } from './model.ts';
import type { Monster, MonsterNumber, Portrait } from './model.ts';
import { attackInProse, diceIn, isBonusToHit, readAttack, type Attack } from './read-attack.ts';

/** What a text says of a monster, which may not be all that one needs. */
export type MonsterDraft = Partial<Monster> & { name: string };

const REQUIRED = [
  { key: 'hp', label: 'Health', example: '22' },
  { key: 'die', label: 'Attack die', example: 'd8' },
  { key: 'miss', label: 'Miss chance', example: '25%' },
] as const;
const NUMBER_FIELDS: (Field | undefined)[] = ['health', 'maxHealth', 'damage', 'attacks', 'miss', 'experience'];
/** RPG Creator gives this much for a hit, times the enemy's multiplier. */
const BASE_EXPERIENCE = 10;

const MORE_AFTER_KIND = new RegExp(String.raw` ${DASH} monster\b.`, 'i');

const isFigure = (line: Line): boolean => NUMBER_FIELDS.includes(splitLabel(line)?.field);

/** A title may look like a header too, so of those above the first field the last is taken. */
function findName(lines: Line[]): { name: string; header: Line } {
  const headers = lines.filter(({ text }) => splitKindHeader(text)?.kind === 'monster');
  const firstField = lines.find((line) => isFigure(line) && !headers.includes(line))?.number ?? Infinity;
  const header = headers.findLast(({ number }) => number < firstField) ?? headers.find((line) => !splitLabel(line));
  if (header) return { name: splitKindHeader(header.text)?.name ?? '', header };
  const labelled = lines.find((line) => splitLabel(line)?.field === 'name');
  if (labelled) return { name: splitLabel(labelled)?.text ?? '', header: labelled };
  const bare = findBareName(lines.filter((line) => line.number < firstField && !splitLabel(line)?.field));
  if (bare && MORE_AFTER_KIND.test(bare.text)) {
    const message = 'Something follows “monster” in the header. Move it into the name, or to a line of its own.';
    throw new Refusal('no-header', message, bare.number);
  }
  if (bare) return { name: withoutBullet(bare.text), header: bare };
  const message = 'No line names the monster. Start with its name, as in “Bog witch - monster”.';
  throw new Refusal('no-header', message, lines[0].number);
}

class Body {
  readonly warnings: Problem[] = [];
  readonly notes = new FreeText();
  private readonly numbers = new Given<MonsterNumber, number>();
  private readonly portrait = new Given<'portrait', Portrait>();
  /** RPG Creator's name for the attack die. In other games it gives health, so it counts only if nothing else does. */
  private hitDice?: Line;
  private inNotes = false;

  /** In a stat block from another game, lines that mean nothing here are expected. */
  constructor(private readonly isForeign: boolean) {}

  read(line: Line): void {
    const labelled = splitLabel(line);
    const isProse = !labelled || (this.inNotes && labelled.divider === 'space');
    if (!isProse && this.readField(labelled, line)) return;
    this.notes.add(withoutBullet(line.text), line.number);
    if (isProse || this.inNotes || this.isForeign) return;
    const cause = labelled.field === 'damage' ? 'is a bonus to hit, not a die' : 'is not a field of a monster';
    const typed = labelled.field === 'damage' ? line.text : labelled.label;
    this.warnings.push(problem('unknown-field', `${quote(typed)} ${cause}. It was kept as a note.`, line.number));
  }

  /** Gives whether it is a field. */
  private readField({ field, label, text }: Labelled, source: Line): boolean {
    const line = source.number;
    const { value } = splitRemark(text);
    switch (field) {
      case 'notes':
        this.inNotes = true;
        this.notes.add(text, line);
        return true;
      case 'health':
      case 'maxHealth':
        this.readHealth(text, line);
        return true;
      case 'attacks':
        if (diceIn(text).length > 0) this.takeAttack(readAttack(text, line), line);
        else if (this.isForeign && !/^\d+$/.test(value)) return false;
        else this.take('attacks', 'The number of attacks', value.replace(/ ?(?:[x×]|(?:a|per) round)$/i, ''), line);
        return true;
      case 'damage':
        if (/attack$/i.test(label) && isBonusToHit(text)) return false;
        if (this.isForeign && diceIn(text).length !== 1) return false;
        this.takeAttack(readAttack(text, line), line);
        return true;
      case 'hitDice':
        this.hitDice = source;
        return true;
      case 'miss':
        this.take('miss', 'Miss chance', value.replace(/ ?(?:%|per ?cent)$/i, ''), line);
        return true;
      case 'hitsOn': {
        const lowest = { always: '1', never: '101' }[value] ?? value.replace(/ or more$/, '');
        this.numbers.set('miss', readNumber('Hits on d100', lowest, line, 1, 101) - 1, 'Miss chance', line);
        return true;
      }
      case 'experience':
        // Other games give it for the kill, not for each hit.
        if (!this.isForeign) this.take('experience', 'Experience', value, line);
        return !this.isForeign;
      case 'multiplier': {
        const most = MONSTER_RANGES.experience[1] / BASE_EXPERIENCE;
        const times = readNumber('The multiplier', value.replace(/^[x×] ?| ?[x×]$/i, ''), line, 0, most);
        this.numbers.set('experience', times * BASE_EXPERIENCE, 'Experience', line);
        return true;
      }
      case 'portrait':
        this.readPortrait(text, line);
        return true;
      default:
        return false;
    }
  }

  private take(key: MonsterNumber, label: string, digits: string, line: number): number {
    const value = readNumber(label, digits, line, ...MONSTER_RANGES[key]);
    this.numbers.set(key, value, label, line);
    return value;
  }

  private takeAttack({ die, dice = 1, bonus = 0, attacks }: Attack, line: number): void {
    for (const [key, value] of Object.entries({ die, dice, bonus })) {
      this.numbers.set(key as MonsterNumber, value, 'Attack die', line);
    }
    if (attacks) this.numbers.set('attacks', attacks, 'The number of attacks', line);
  }

  private readHealth(typed: string, line: number): void {
    const { now, most = now } = splitFraction(typed);
    const hp = this.take('hp', 'Health', most, line);
    if (now !== most)
      this.warnings.push(problem('wounded', `A monster starts at full health, so it has ${hp} HP.`, line));
  }

  private readPortrait(typed: string, line: number): void {
    const portrait = PORTRAITS.find((known) => known === typed.toLowerCase());
    if (portrait) this.portrait.set('portrait', portrait, 'Portrait', line);
    if (portrait || typed === '') return;
    const advice = `Did you mean ${closest(typed.slice(-40).toLowerCase(), PORTRAITS)}?`;
    const message = `${quote(typed)} is no known portrait, and was left out. ${advice}`;
    this.warnings.push(problem('unknown-portrait', message, line));
  }

  finish(): Partial<Monster> {
    const { hitDice, numbers, isForeign } = this;
    if (hitDice && !isForeign && numbers.get('die') === undefined) {
      this.takeAttack(readAttack(splitLabel(hitDice)?.text ?? '', hitDice.number), hitDice.number);
    } else if (hitDice) {
      this.notes.add(withoutBullet(hitDice.text), hitDice.number);
    }
    const keys = Object.keys(MONSTER_RANGES) as MonsterNumber[];
    const given = keys.map((key) => [key, numbers.get(key)]).filter(([, value]) => value !== undefined);
    const portrait = this.portrait.get('portrait');
    return withoutDefaults({
      ...(isForeign && numbers.get('die') === undefined && attackInProse(this.notes.text)),
      ...(Object.fromEntries(given) as Partial<Monster>),
      ...(portrait && { portrait }),
      notes: this.notes.text,
    });
  }
}

/** Throws a Refusal for what is wrong, but not for what is missing. */
export function readMonsterDraft(typed: Line[]): { draft: MonsterDraft; warnings: Problem[] } {
  const lines = withColonsForDashes(typed);
  const { name, header } = findName(lines);
  const title = readTitle(name, header.number);
  const has = (...fields: Field[]): boolean =>
    lines.some((line) => fields.some((one) => one === splitLabel(line)?.field));
  const body = new Body(!has('miss', 'hitsOn') && (has('armour', 'challenge') || lines.some(isSizeLine)));
  for (const line of lines) {
    const isTitle = line.number < header.number && (!isFigure(line) || splitKindHeader(line.text) !== null);
    if (isTitle && splitItemLine(withoutBullet(line.text)).countLeads) {
      body.warnings.push(
        problem('title', `${quote(line.text)} stands above the monster’s name, and was left out.`, line.number),
      );
    }
    if (line === header || isTitle) continue;
    if (isOutsideFence(line, header)) body.warnings.push(outsideFenceWarning(line));
    else body.read(line);
  }
  return { draft: { name: title, ...body.finish() }, warnings: body.warnings };
}

/** The labels of the fields that a draft still needs. */
export function missingFrom(draft: MonsterDraft): string[] {
  return REQUIRED.filter(({ key }) => draft[key] === undefined).map(({ label }) => label);
}

/** Throws a Refusal. */
export function completeMonster(draft: MonsterDraft, warnings: Problem[]): Result<Monster> {
  const missing = REQUIRED.find(({ key }) => draft[key] === undefined);
  if (missing) throw missingField(missing.label, missing.example);
  if (draft.experience !== undefined) return ok(draft as Monster, warnings);
  const none = problem('no-experience', 'Experience is missing, so a hit on this monster earns none.');
  return ok({ ...draft, experience: 0 } as Monster, [...warnings, none]);
}

export function parseMonsterSheet(sheet: string | Uint8Array): Result<Monster> {
  return catchRefusal(() => {
    const [first, second] = splitSections(readLines(sheet));
    if (second) {
      const message = 'A second sheet starts here. Save each monster in its own file.';
      throw new Refusal('two-monsters', message, second.lines[0].number);
    }
    const { draft, warnings } = readMonsterDraft(first.lines);
    return completeMonster(draft, warnings);
  });
}
