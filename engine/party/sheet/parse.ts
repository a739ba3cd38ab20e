import { catchRefusal, ok, problem, Refusal, type Problem, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { Character, Note } from '../character.ts';
import { Fields, splitLabel } from './fields.ts';
import { namesKnownKind, readHeader, splitHeader, type HeaderParts } from './header.ts';
import { splitItemLine } from './item-line.ts';
import { Items } from './items.ts';
import { isOutsideFence, outsideFenceWarning, readLines, withoutBullet, type Line } from './lines.ts';

const isField = ({ text }: Line): boolean => splitLabel(text)?.field !== undefined && !splitHeader(text);

/** A title may look like a header too, so one with a known race and class is preferred. */
function findHeader(lines: Line[]): { index: number; parts: HeaderParts } {
  let nearest: { index: number; parts: HeaderParts } | undefined;
  for (const [index, line] of lines.entries()) {
    const parts = splitHeader(line.text);
    if (parts && namesKnownKind(parts)) return { index, parts };
    if (parts) nearest = { index, parts };
    else if (nearest && isField(line)) break;
  }
  if (nearest) return nearest;
  const likeliest = lines[Math.max(0, lines.findIndex(isField) - 1)];
  const message =
    'No header names the character. Start with a line such as “Maren - Gnome wizard - level 2”, with nothing after the level.';
  throw new Refusal('no-header', message, likeliest.number);
}

/** An item or a note may mention a character; it starts another only if a second set of fields follows. */
function refuseSecondCharacter(body: Line[]): void {
  const health = body.filter(({ text }) => splitLabel(text)?.field === 'health');
  const [first, last] = [health[0]?.number ?? 0, health.at(-1)?.number ?? 0];
  for (const { text, number } of body) {
    const parts = splitHeader(text);
    if (!parts) continue;
    const couldBeMention = splitLabel(text) !== null || splitItemLine(withoutBullet(text)).count !== null;
    if ((first < number && number < last) || (!couldBeMention && namesKnownKind(parts))) {
      throw new Refusal(
        'two-characters',
        'A second character starts here. Save each character in its own file.',
        number,
      );
    }
  }
}

function readSheet(lines: Line[]): Result<Character> {
  const { index, parts } = findHeader(lines);
  const header = lines[index];
  const identity = readHeader(parts, header.number);
  const body = lines.slice(index + 1);
  refuseSecondCharacter(body);

  const warnings: Problem[] = [];
  const fields = new Fields(warnings);
  const items = new Items(warnings);
  const notes: Note[] = [];
  const fieldsAbove = lines.slice(0, index).filter((line) => isField(line) && /: ?\d/.test(line.text));
  let inInventory = false;

  for (const line of [...fieldsAbove, ...body]) {
    const { text, number } = line;
    const labelled = splitLabel(text);
    if (isOutsideFence(line, header)) {
      warnings.push(outsideFenceWarning(line));
    } else if (labelled?.field === 'inventory') {
      if (!/^\(?(?:none|empty|nothing|-)?\)?$/i.test(labelled.text)) {
        throw new Refusal('inventory-inline', 'Put each item on a line of its own, below “Inventory:”.', number);
      }
      inInventory = true;
    } else if (labelled?.field) {
      fields.read(labelled.field, labelled.text, number);
    } else if (inInventory && (!labelled || withoutBullet(text) !== text || splitItemLine(text).countLeads)) {
      items.read(text, number);
    } else if (labelled) {
      notes.push({ label: labelled.label, text: labelled.text });
      warnings.push(
        problem('unknown-field', `${quote(labelled.label)} is not a known field. It was kept as a note.`, number),
      );
    } else {
      const advice = 'Write it as “Label: value”, or move it below “Inventory:” if it is an item.';
      throw new Refusal('unknown-line', `${quote(text)} is not a field. ${advice}`, number);
    }
  }
  return ok(
    { ...identity, ...fields.finish(), inventory: items.finish(), ...(notes.length > 0 && { notes }) },
    warnings,
  );
}

export function parseSheet(sheet: string | Uint8Array): Result<Character> {
  return catchRefusal(() => readSheet(readLines(sheet)));
}
