// Finds the name of a sheet that has no header, among the titles and descriptions above its fields.
import { splitLabel } from './labels.ts';
import { withoutBullet, type Line } from './line.ts';

const SIZE_AND_TYPE =
  /^(?:tiny|small|medium|large|huge|gargantuan) (?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)\b/i;
const MOST_WORDS = 6;

/** As in "Medium fiend, lawful evil". */
export const isSizeLine = ({ text }: Line): boolean => SIZE_AND_TYPE.test(withoutBullet(text));

const couldBeName = (line: Line): boolean => !isSizeLine(line) && splitLabel(line)?.divider !== 'colon';

export function readsAsSentence({ text }: Line): boolean {
  return /[.!?]$|^an? /i.test(text) || text.split(' ', MOST_WORDS + 1).length > MOST_WORDS;
}

/** `above` are the lines before the first field. Whatever precedes the name is a title, and what follows describes. */
export function findBareName(above: Line[]): Line | undefined {
  const possible = above.filter(couldBeName);
  const likely = possible.filter((line) => !readsAsSentence(line));
  const last = likely.at(-1) ?? possible.at(0);
  const heading = likely.findLast(({ isHeading }) => isHeading);
  if (heading && (heading === last || !last?.startsParagraph)) return heading;
  // A description follows a name, and is the more likely of the two to start with a small letter.
  const before = likely.at(-2);
  const describes =
    last && before && !last.startsParagraph && /^\p{Ll}/u.test(last.text) && /^\p{Lu}/u.test(before.text);
  return describes ? before : last;
}
