import { catchRefusal, ok, problem, Refusal, type Problem, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { attackDie, missChance, type Character, type Combatant, type Note } from '../character.ts';
import { withColonsForDashes } from './dashes.ts';
import { withOneFieldPerLine } from './field-runs.ts';
import { Fields, isNumberField } from './fields.ts';
import { identify } from './identity.ts';
import { splitItemLine } from './item-line.ts';
import { countedText, Items } from './items.ts';
import { splitLabel, type Labelled } from './labels.ts';
import { withoutBullet, type Line } from './line.ts';
import { isOutsideFence, outsideFenceWarning, readLines } from './lines.ts';
import { knownItem } from './names.ts';
import { splitRemark } from './numbers.ts';
import { splitSections } from './sections.ts';

const NOTHING = /^\(?(?:none|empty|nothing|-)?\)?$/i;

interface NoteLine extends Note {
  source: Labelled;
  line: number;
  /** It stands below its label, which has had the warning. */
  continues?: boolean;
}

/** The attack die and the miss chance follow from the stats, so a copy of what Dicehall shows says nothing new. */
function isDerived({ source: { field }, text }: NoteLine, character: Combatant): boolean {
  const { value } = splitRemark(text);
  if (field === 'miss') return value === `${missChance(character)}%`;
  const die = attackDie(character);
  return (field === 'damage' || field === 'hitDice') && [`d${die}`, `1d${die}`, `1–${die}`].includes(value);
}

/** Takes a character's lines in order, and knows whether they stand below the inventory or a note's label. */
class Body {
  readonly warnings: Problem[] = [];
  readonly fields = new Fields(this.warnings);
  readonly items = new Items(this.warnings);
  readonly notes: NoteLine[] = [];
  private inInventory = false;
  /** The note that plain lines go on from. */
  private open?: NoteLine;

  read(line: Line): void {
    const labelled = this.labelOf(line);
    const { field } = labelled ?? {};
    if (labelled && (field === 'inventory' || (field === 'equipment' && NOTHING.test(labelled.text)))) {
      if (!NOTHING.test(labelled.text)) {
        throw new Refusal('inventory-inline', 'Put each item on a line of its own, below “Inventory:”.', line.number);
      }
      this.inInventory = true;
      this.open = undefined;
    } else if (labelled && isNumberField(field)) {
      this.fields.read(field, labelled.text, line.number);
      this.open = undefined;
    } else if (labelled && this.inInventory && knownItem(labelled.label) && /^\d+$/.test(labelled.text)) {
      this.items.read(`${labelled.text} ${labelled.label}`, line.number);
    } else if (this.isItem(line, labelled)) {
      this.items.read(countedText(line), line.number);
    } else {
      this.readNote(line, labelled);
    }
  }

  private labelOf(line: Line): Labelled | null {
    const labelled = splitLabel(line);
    if (!labelled) return line.isHeading ? { label: line.text, text: '', divider: 'colon' } : null;
    if (labelled.divider === 'colon') return labelled;
    // Among items and notes, "Strength 2" and "a = b" are more of the same.
    const isAmongText = this.inInventory || this.open !== undefined;
    return isAmongText && (labelled.divider === 'space' || !isNumberField(labelled.field)) ? null : labelled;
  }

  private isItem(line: Line, labelled: Labelled | null): boolean {
    if (!this.inInventory || labelled?.field === 'notes') return false;
    const { countLeads, count, name } = splitItemLine(countedText(line));
    const isBulleted = withoutBullet(line.text) !== line.text;
    if (this.open?.source.field === 'notes' && this.open.source.text === '') return false;
    if (labelled) return isBulleted || countLeads;
    return !this.open || count !== null || isBulleted || knownItem(name) !== undefined;
  }

  private readNote({ text, number }: Line, labelled: Labelled | null): void {
    const { open } = this;
    if (labelled) {
      const note = { label: withoutBullet(labelled.label), text: labelled.text, source: labelled, line: number };
      this.notes.push(note);
      const opens = labelled.field === 'notes' || labelled.text === '';
      if (opens || open?.source.field !== 'notes') this.open = opens ? note : undefined;
    } else if (!open) {
      const advice = 'Write it as “Label: value”, or move it below “Inventory:” if it is an item.';
      throw new Refusal('unknown-line', `${quote(text)} is not a field. ${advice}`, number);
    } else if (open.text === '') {
      open.text = withoutBullet(text);
    } else {
      this.notes.push({ ...open, text: withoutBullet(text), continues: true });
    }
  }
}

/** Throws a Refusal. */
export function readCharacter(typed: Line[]): Result<Character> {
  const lines = withOneFieldPerLine(withColonsForDashes(typed));
  const { identity, first, used } = identify(lines);
  const start = lines.indexOf(first);
  const isFigure = (line: Line): boolean => {
    const labelled = splitLabel(line);
    return isNumberField(labelled?.field) && /^\d/.test(labelled.text);
  };
  const body = new Body();
  for (const line of [...lines.slice(0, start).filter(isFigure), ...lines.slice(start)]) {
    if (used.has(line)) continue;
    if (isOutsideFence(line, first)) body.warnings.push(outsideFenceWarning(line));
    else body.read(line);
  }

  const combatant = { ...identity, ...body.fields.finish() };
  const kept = body.notes.filter((note) => !isDerived(note, combatant));
  const noted = kept
    .filter(({ continues }) => !continues)
    .map(({ label, line, source }) => {
      const cause =
        source.field === 'equipment' ? 'needs each item on a line of its own, below it' : 'is not a known field';
      return problem('unknown-field', `${quote(label)} ${cause}. It was kept as a note.`, line);
    });
  const notes = kept.map(({ label, text }) => ({ label, text }));
  const warnings = [...body.warnings, ...noted].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return ok({ ...combatant, inventory: body.items.finish(), ...(notes.length > 0 && { notes }) }, warnings);
}

export function parseSheet(sheet: string | Uint8Array): Result<Character> {
  return catchRefusal(() => {
    const [first, second] = splitSections(readLines(sheet));
    if (!second) return readCharacter(first.lines);
    const message = `A second ${second.kind === 'character' ? 'character' : 'sheet'} starts here. Save each character in its own file.`;
    throw new Refusal('two-characters', message, second.lines[0].number);
  });
}
