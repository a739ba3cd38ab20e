// The labels of every kind of sheet, with all the words that people and Dicehall's own screens use for them.
import { STATS, type Stat } from '../tables.ts';
import { withoutBullet, type Line } from './line.ts';

const WORDS = {
  health: ['health', 'hp', 'hit points', 'hitpoints', 'current health', 'current hp'],
  maxHealth: ['maximum health', 'max health', 'maximum hp', 'max hp'],
  experience: ['experience', 'experience points', 'xp', 'exp', 'experience for a hit', 'xp for a hit'],
  inventory: ['inventory', 'inv'],
  equipment: ['equipment', 'items', 'gear'],
  notes: ['notes', 'note', 'description'],
  name: ['name', 'character', 'character name', 'monster'],
  race: ['race'],
  class: ['class'],
  level: ['level', 'lvl', 'lv'],
  damage: ['attack die', 'attack dice', 'attack', 'die', 'damage', 'damage dice', 'dmg'],
  hitDice: ['hit dice', 'hit die'],
  attacks: ['attacks', 'attacks a round', 'attacks per round', 'number of attacks'],
  miss: ['miss chance', 'miss', 'misses', 'chance to miss'],
  hitsOn: ['hits on d100'],
  multiplier: ['xp multiplier', 'experience multiplier', 'multiplier'],
  portrait: ['portrait', 'icon', 'picture'],
  /** These two mark a stat block from another game. */
  armour: ['armor class', 'armour class', 'ac'],
  challenge: ['challenge', 'challenge rating', 'cr'],
  encounter: ['encounter'],
  enemies: ['enemies', 'monsters'],
  treasure: ['treasure', 'loot', 'reward', 'rewards'],
};

export type Field = Stat | keyof typeof WORDS;

const FIELDS = new Map<string, Field>([
  ...STATS.flatMap((stat) => [stat, stat.slice(0, 3)].map((word): [string, Field] => [word, stat])),
  ...Object.entries(WORDS).flatMap(([field, words]) => words.map((word): [string, Field] => [word, field as Field])),
]);
const LONGEST_LABEL = 40;
/** These can stand alone, above their lines. */
const HEADINGS: (Field | undefined)[] = ['inventory', 'equipment', 'notes', 'enemies', 'treasure'];

export interface Labelled {
  label: string;
  text: string;
  /** Undefined for a label that we do not know. */
  field?: Field;
  /** What divides the label from its value. Only a colon can never be part of an item's name. */
  divider: 'colon' | 'other' | 'space';
}

export const isStat = (field?: Field): field is Stat => STATS.some((stat) => stat === field);

/** Below these, a line that looks like a field may be an item or a note. */
export const opensText = (field?: Field): boolean =>
  field === 'inventory' || field === 'equipment' || field === 'notes';

export function fieldOf(label: string): Field | undefined {
  if (label.length > LONGEST_LABEL) return undefined;
  const words = withoutBullet(label).toLowerCase();
  return FIELDS.get(words.replace(/ ?\((?:hp|xp|sides|%)\)$|^_+|[._]+$|(?<=^encounter) #?\d+$/g, ''));
}

function labelled(label: string, text: string, divider: Labelled['divider']): Labelled {
  return { label: label.trimEnd(), text: text.trimStart(), field: fieldOf(label.trimEnd()), divider };
}

export function splitLabel({ text, cells }: Pick<Line, 'text' | 'cells'>): Labelled | null {
  if (HEADINGS.includes(fieldOf(text))) return labelled(text, '', 'colon');
  const at = (cut: number, divider: Labelled['divider']): Labelled | null =>
    cut < 1 ? null : labelled(text.slice(0, cut), text.slice(cut + 1), divider);
  const forms = [
    at(text.indexOf(':'), 'colon'),
    at(text.indexOf('='), 'other'),
    cells && cells.length > 1 ? labelled(cells[0], cells.slice(1).join(' '), 'other') : null,
  ];
  const known = forms.find((form) => form?.field);
  if (known) return known;
  const spaced = at(text.slice(0, LONGEST_LABEL).search(/(?<=[a-z.)]) (?:[-+−]?\d|d\d)/i), 'space');
  if (spaced?.field && !forms[0]) return spaced;
  return forms[0] ?? forms[1] ?? (cells?.length === 2 ? forms[2] : null);
}
