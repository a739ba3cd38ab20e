// Divides a file into its sheets, and tells what each is of.
import { problem, type Problem } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { findBareEncounters, type IsMonster } from './bare-encounters.ts';
import { findBareName, isSizeLine } from './bare-name.ts';
import { isNumberField } from './fields.ts';
import { namesKnownKind, splitHeader, splitKindHeader } from './header.ts';
import { isKindLine } from './identity.ts';
import { splitItemLine } from './item-line.ts';
import { isStat, splitLabel, type Field, type Labelled } from './labels.ts';
import { withoutBullet, type Line } from './line.ts';
import { knownItem } from './names.ts';

export type SheetKind = 'character' | 'monster' | 'encounter';

export interface Section {
  kind: SheetKind;
  lines: Line[];
  /** Of what was taken for its title. */
  warnings: Problem[];
}

interface Row extends Line {
  labelled: Labelled | null;
  field?: Field;
  /** What it would be the header of. */
  heads: SheetKind | null;
  /** It has a count or a label, so it may be an item or a note that only mentions someone. */
  isListed: boolean;
}

const MONSTER_FIELDS: (Field | undefined)[] = ['damage', 'attacks', 'miss', 'hitsOn', 'multiplier', 'portrait'];
const IDENTITY_FIELDS: (Field | undefined)[] = ['name', 'race', 'class', 'level'];
/** A name stands no further than this above its health. */
const MOST_LINES_ABOVE = 40;

function rowOf(line: Line): Row {
  const labelled = splitLabel(line);
  const named = splitKindHeader(line.text)?.kind ?? (labelled?.field === 'encounter' ? 'encounter' : null);
  const heads = splitHeader(line.text) ? 'character' : named;
  const isLabelled = labelled?.divider === 'colon' && labelled.field !== 'encounter';
  const isListed = isLabelled || splitItemLine(withoutBullet(line.text)).count !== null;
  return { ...line, labelled, field: heads ? undefined : labelled?.field, heads, isListed };
}

const isHealth = ({ field, labelled }: Row): boolean => field === 'health' && /\d/.test(labelled?.text ?? '');
const isFigure = ({ field }: Row): boolean =>
  isNumberField(field) || MONSTER_FIELDS.includes(field) || field === 'armour';

const hasLeadingCount = ({ text }: Line): boolean => splitItemLine(withoutBullet(text)).countLeads;

/** A header that starts a sheet even if no fields follow it. */
function isSureHeader({ heads, isListed, text }: Row): boolean {
  const parts = splitHeader(text);
  return heads !== null && !isListed && (!parts || namesKnownKind(parts));
}

/** Where the sheet starts whose health is at `health`, looking no higher than `floor`. */
function startAbove(rows: Row[], floor: number, health: number): number | undefined {
  const from = Math.max(floor, health - MOST_LINES_ABOVE);
  const above = rows.slice(from, health);
  const header = above.findLastIndex(({ heads }) => heads === 'character' || heads === 'monster');
  if (header >= 0) return from + header;

  const named = above.findLastIndex(({ field }) => field === 'name');
  if (named >= 0) {
    const opening = above.findLastIndex(({ field }, index) => index < named && !IDENTITY_FIELDS.includes(field));
    return from + opening + 1;
  }

  // Otherwise a bare name stands above a run of fields.
  const isPlain = (row: Row): boolean => !row.field && row.labelled?.divider !== 'colon' && !isKindLine(row);
  const end = above.findLastIndex(isPlain) + 1;
  const start = above.slice(0, end).findLastIndex((row) => !isPlain(row) || row.isListed) + 1;
  const name = findBareName(above.slice(start, end));
  const hasMore = [...above.slice(end), ...rows.slice(health + 1, health + 4)].some(isFigure);
  return name && hasMore ? from + above.findIndex(({ number }) => number === name.number) : undefined;
}

function findStarts(rows: Row[]): number[] {
  const starts = [0];
  /** The latest health of the present sheet. */
  let health = -1;
  let isEncounter = false;
  let hasContent = false;
  const begin = (index: number): void => {
    starts.push(index);
    health = -1;
    isEncounter = false;
  };
  for (const [index, row] of rows.entries()) {
    if (isSureHeader(row)) {
      if (hasContent) begin(index);
      isEncounter = row.heads === 'encounter';
      hasContent = false;
    } else if (isHealth(row)) {
      const floor = Math.max(health, starts[starts.length - 1]) + 1;
      const start = health >= 0 || isEncounter ? startAbove(rows, floor, index) : undefined;
      if (start !== undefined) begin(start);
      health = index;
      hasContent = true;
    } else {
      isEncounter ||= health < 0 && row.field === 'enemies' && (row.labelled?.text !== '' || rows[index + 1]?.isListed);
      hasContent ||= isFigure(row) || isEncounter;
    }
  }
  return starts;
}

function kindOf(rows: Row[]): SheetKind {
  const firstFigure = rows.findIndex(isFigure);
  const opening = firstFigure < 0 ? rows : rows.slice(0, firstFigure);
  const header = opening.findLast(isSureHeader) ?? opening.findLast(({ heads }) => heads) ?? rows.find(isSureHeader);
  const has = (...fields: (Field | undefined)[]): boolean => rows.some(({ field }) => fields.includes(field));
  if (header?.heads) return header.heads;
  if (has('race', 'class') || rows.some(isKindLine)) return 'character';
  if (has('enemies') && !has('health')) return 'encounter';
  if (firstFigure < 0 && !has('inventory', 'equipment') && rows[1] && hasLeadingCount(rows[1])) return 'encounter';
  if (has('challenge') || rows.some(isSizeLine)) return 'monster';
  if (has('inventory', 'equipment') && !has('miss')) return 'character';
  return has(...MONSTER_FIELDS, 'armour') || (has('health') && !rows.some(({ field }) => isStat(field)))
    ? 'monster'
    : 'character';
}

/** Whether the last line before a sheet is its title, rather than the last item or note of the one above. */
function isTitle(rows: Row[], next: Row): boolean {
  const last = rows[rows.length - 1];
  if (last.field === 'enemies' && last.labelled?.text === '') return true;
  if (last.field || last.heads || !last.startsParagraph || rows.length < 2) return false;
  if (last.isHeading && !last.isListed) return true;
  const couldBelong = last.isListed || withoutBullet(last.text) !== last.text || knownItem(last.text) !== undefined;
  if (couldBelong || /[.!?]$/.test(last.text) || rows.at(-2)?.labelled?.text === '') return false;
  const isDoubleSpaced = rows.every(({ startsParagraph }) => startsParagraph);
  return !next.startsParagraph || !isDoubleSpaced;
}

/** An encounter with a bare name is known by its enemies, and so only with `isMonster`. */
export function splitSections(lines: Line[], isMonster?: IsMonster): Section[] {
  const bare = isMonster ? findBareEncounters(lines, isMonster) : new Set<Line>();
  const rows = lines.map((line): Row =>
    bare.has(line) ? { ...rowOf(line), heads: 'encounter', isListed: false } : rowOf(line),
  );
  const starts = findStarts(rows);
  let warnings: Problem[] = [];
  return starts.map((start, index) => {
    const own = rows.slice(start, starts[index + 1]);
    if (index > 0 && bare.has(lines[start]) && !own[0].isHeading) {
      warnings.push(problem('title', `${quote(own[0].text)} was taken for the name of an encounter.`, own[0].number));
    }
    const section = { kind: kindOf(own), lines: own, warnings };
    const next = rows[starts[index + 1]];
    warnings = [];
    while (next && isTitle(own, next)) {
      const [{ text, number, isHeading }] = own.splice(-1);
      if (!isHeading) warnings.push(problem('title', `${quote(text)} was taken for a title, and left out.`, number));
    }
    return section;
  });
}

/** Whether a text is meant as one of Party's sheets, whatever is wrong with it. */
export function looksLikeSheet(lines: Line[]): boolean {
  const rows = lines.map(rowOf);
  const isSign = (row: Row): boolean => isSureHeader(row) || isHealth(row) || row.field === 'enemies';
  return rows.some(isSign) || (rows.length > 1 && hasLeadingCount(rows[1]));
}
