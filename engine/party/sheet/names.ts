// Names are refused only where a sheet could not give them back.
import { fail, ok, type Result } from '../../core/result.ts';
import { quote, readName } from '../../core/text.ts';
import { KNOWN_ITEMS } from '../tables.ts';
import { foreignFormat } from './decode.ts';
import { splitItemLine } from './item-line.ts';
import { withoutBullet } from './line.ts';
import { FENCE } from './lines.ts';
import { opensWithMark, withoutEmphasis } from './markdown.ts';

export function readCharacterName(typed: string): Result<string> {
  const name = readName(typed);
  if (!name.ok) return name;
  const header = `${name.value} - monster`;
  const isMarkdown = opensWithMark(header) || opensWithMark(withoutBullet(header));
  if (name.value.startsWith('>') || name.value.startsWith(FENCE) || isMarkdown || foreignFormat(name.value)) {
    return fail(
      'name-unreadable',
      `A sheet could not give back a name that starts like ${quote(name.value)}. Start it differently.`,
    );
  }
  return name;
}

/** The game's own item that a name means, in any letter case and in the singular or plural. */
export function knownItem(name: string): string | undefined {
  const typed = withoutEmphasis(name).toLowerCase();
  return KNOWN_ITEMS.find((known) => [known, `${known}s`, `${known}es`].includes(typed));
}

export function readItemName(typed: string): Result<string> {
  const name = readName(typed);
  if (!name.ok) return name;
  if (name.value.endsWith(FENCE)) return fail('name-unreadable', `An item's name cannot end with ${FENCE}.`);
  if (splitItemLine(`1 ${name.value}`).name !== name.value) {
    return fail(
      'name-unreadable',
      `On a sheet, the first word of ${quote(name.value)} would be read as part of its count. Start it differently.`,
    );
  }
  return ok(knownItem(name.value) ?? name.value);
}
