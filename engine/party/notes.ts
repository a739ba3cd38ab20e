import { fail, ok, type Result } from '../core/result.ts';
import { quote, tidy } from '../core/text.ts';
import type { Character, Note } from './character.ts';
import { differences } from './compare.ts';
import { fitsSheet } from './inventory.ts';
import { isNumberField } from './sheet/fields.ts';
import { formatSheet } from './sheet/format.ts';
import { splitLabel } from './sheet/labels.ts';
import { parseSheet } from './sheet/parse.ts';

function checkLabel({ label }: Note): Result<null> {
  if (label === '') return fail('note-label', 'A note needs a label, such as “AC” or “Owes”.');
  if (label.includes(':')) return fail('note-label', 'A label cannot hold a colon, which ends it on the sheet.');
  const field = splitLabel({ text: `${label}:` })?.field;
  if (isNumberField(field) || field === 'inventory') {
    return fail('note-label', `${quote(label)} is one of the sheet’s own fields. Choose another label.`);
  }
  return ok(null);
}

/** Refuses notes that the character's sheet could not give back. */
export function withNotes({ notes: _notes, ...character }: Character, typed: Note[]): Result<Character> {
  const notes = typed.map(({ label, text }) => ({ label: tidy(label).replace(/ ?:$/, ''), text: tidy(text) }));
  const fault = notes.map(checkLabel).find((checked) => !checked.ok);
  if (fault) return fault;
  const noted: Character = { ...character, ...(notes.length > 0 && { notes }) };
  if (!fitsSheet(noted)) return fail('sheet-full', `${character.name}'s sheet would be too large to open.`);
  const reread = parseSheet(new TextEncoder().encode(formatSheet(noted)));
  return reread.ok && differences(noted, reread.value).length === 0
    ? ok(noted)
    : fail('note-unreadable', 'A sheet could not give this note back as it is typed. Leave out its odd marks.');
}
