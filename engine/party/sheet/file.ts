// A file of any number of characters, monsters and encounters.
import { catchRefusal, ok, problem, type Problem, type Result } from '../../core/result.ts';
import { formatNumber } from '../../core/words.ts';
import type { Character } from '../character.ts';
import type { EncounterSheet } from '../encounters/model.ts';
import { MonsterIndex, readEncounter } from '../encounters/sheet.ts';
import type { Monster } from '../monsters/model.ts';
import { completeMonster, missingFrom, readMonsterDraft, type MonsterDraft } from '../monsters/sheet.ts';
import { LIMITS } from '../tables.ts';
import type { IsMonster } from './bare-encounters.ts';
import type { Line } from './line.ts';
import { readLines } from './lines.ts';
import { readCharacter } from './parse.ts';
import { splitSections, type Section } from './sections.ts';

export type Sheet =
  | { kind: 'character'; value: Character }
  | { kind: 'monster'; value: Monster }
  /** A monster that lacks a number, as a stat block from another game does. */
  | { kind: 'draft'; value: MonsterDraft }
  | { kind: 'encounter'; value: EncounterSheet };

function sectionsOf(lines: Result<Line[]>, isMonster?: IsMonster): Result<Section[]> {
  if (!lines.ok) return lines;
  const sections = splitSections(lines.value, isMonster);
  if (sections.length <= LIMITS.sheetsInFile) return ok(sections);
  const message = `The file holds more than ${formatNumber(LIMITS.sheetsInFile)} sheets. Divide it.`;
  return { ok: false, error: problem('too-many-sheets', message, sections[LIMITS.sheetsInFile].lines[0].number) };
}

function tagged<Kind extends string, Value>(kind: Kind, read: Result<Value>): Result<{ kind: Kind; value: Value }> {
  return read.ok ? ok({ kind, value: read.value }, read.warnings) : read;
}

function readFighter({ kind, lines }: Section): Result<Sheet> {
  if (kind === 'character') return tagged('character', readCharacter(lines));
  const { draft, warnings } = readMonsterDraft(lines);
  if (missingFrom(draft).length > 0) return ok({ kind: 'draft', value: draft }, warnings);
  return tagged('monster', completeMonster(draft, warnings));
}

/** Among several sheets, a problem that has no line of its own points to where its sheet starts. */
function readSection(section: Section, isAlone: boolean, read: () => Result<Sheet>): Result<Sheet> {
  const placed = (found: Problem): Problem => (isAlone ? found : { line: section.lines[0].number, ...found });
  const sheet = catchRefusal(read);
  if (!sheet.ok) return { ok: false, error: placed(sheet.error) };
  return ok(sheet.value, [...section.warnings, ...sheet.warnings.map(placed)]);
}

function fightersIn(sections: Result<Section[]>): Result<Sheet>[] {
  if (!sections.ok) return [sections];
  return sections.value
    .filter(({ kind }) => kind !== 'encounter')
    .map((section) => readSection(section, sections.value.length === 1, () => readFighter(section)));
}

const monstersOf = (sheets: Result<Sheet>[]): Monster[] =>
  sheets.flatMap((sheet) => (sheet.ok && sheet.value.kind === 'monster' ? sheet.value.value : []));

/**
 * For each file, its sheets, of which encounters come last. One that is refused costs the others nothing. An encounter
 * looks for a monster in its own file, then in the files that came with it, and then in `bestiary`.
 */
export function parseSheetFiles(files: (string | Uint8Array)[], bestiary: Monster[]): Result<Sheet>[][] {
  const lines = files.map((file) => catchRefusal(() => ok(readLines(file))));
  // Some encounters can be told only by the monsters that they name, so a first reading finds those.
  const known = new MonsterIndex([...monstersOf(lines.flatMap((own) => fightersIn(sectionsOf(own)))), ...bestiary]);
  const split = lines.map((own) => sectionsOf(own, (name) => known.find(name) !== undefined));
  const fighters = split.map(fightersIn);
  const unfinished = fighters
    .flat()
    .flatMap((sheet) => (sheet.ok && sheet.value.kind === 'draft' ? sheet.value.value.name : []));
  return split.map((sections, place) => {
    const encounters = sections.ok ? sections.value.filter(({ kind }) => kind === 'encounter') : [];
    if (encounters.length === 0) return fighters[place];
    const index = new MonsterIndex(
      [...monstersOf(fighters[place]), ...monstersOf(fighters.flat()), ...bestiary],
      unfinished,
    );
    const read = (section: Section): Result<Sheet> =>
      readSection(section, false, () => tagged('encounter', readEncounter(section.lines, index)));
    return [...fighters[place], ...encounters.map(read)];
  });
}
