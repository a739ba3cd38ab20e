// Showdown's export format. The library skips what it does not know, so each line is first checked and respelled.
import { Sets, type PokemonSet } from '@pkmn/sets';
import { problem, type Problem } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { findMove, findSpecies } from '../sim/legality.ts';
import { MOVE_MARK, unreadable, type Line } from './lines.ts';

/** A Pokémon as it was written, and the line that it starts on. */
export interface WrittenSet {
  set: Partial<PokemonSet>;
  line: number;
}

/** Showdown writes these for later generations, where they mean something. */
const IGNORED =
  /^(Ability|Trait|Shiny|Gender|Nature|Happiness|Pokeball|Tera Type|Hidden Power|Dynamax Level|Gigantamax) ?:|^\w+ nature( ?\(.*\))?$|^\[[^\]]*\]( @.*)?$/i;
const COMMENT = /^(#|\/\/)/;

const STAT_SPELLINGS = Object.entries({
  HP: /^hp$/i,
  Atk: /^(atk|att|attack)$/i,
  Def: /^(def|defen[sc]e)$/i,
  SpA: /^(spa|spc|special|s(p|pecial)?\.? ?(atk|attack))$/i,
  SpD: /^s(p|pecial)?\.? ?(def|defen[sc]e)$/i,
  Spe: /^(spe|speed)$/i,
});

/** Old exports have `Spd` for Speed and new ones `SpD` for Special Defense. In another case, the rest of the line tells. */
function statsNamed(words: string[]): (string | undefined)[] {
  const plain = words.map((word) => STAT_SPELLINGS.find(([, spelling]) => spelling.test(word))?.[0]);
  const hasSpeed = plain.includes('Spe');
  const hasSpecialDefense = plain.includes('SpD');
  return words.map((word, index) => {
    if (!/^spd$/i.test(word)) return plain[index];
    if (hasSpeed || word === 'SpD') return 'SpD';
    return word === 'Spd' || hasSpecialDefense ? 'Spe' : undefined;
  });
}

function spreadLine(kind: string, typed: string, refuse: (why: string) => Error): string {
  const parts = typed
    .replace(/ ?\(\w+\)$/, '')
    .split(/ ?[/,] ?/)
    .filter(Boolean)
    .map((part) => /^(\d+)[+-]? ?(\D+)$/.exec(part));
  const words = parts.map((part) => part?.[2] ?? '');
  const stats = statsNamed(words);
  const unknown = stats.indexOf(undefined);
  if (/^spd$/i.test(words[unknown] ?? '')) throw refuse('Write Spe for Speed, or SpD for Special Defense.');
  if (unknown >= 0 || parts.length === 0) throw refuse(`Write it as in “${kind}: 2 Atk / 30 Spe”.`);
  if (new Set(stats).size < stats.length) throw refuse('It gives a stat twice.');
  return `${kind}: ${parts.map((part, index) => `${part?.[1]} ${stats[index]}`).join(' / ')}`;
}

function nameLine(text: string): string {
  return text
    .replace(/ ?@$/, '')
    .replace(/ ?\(([mf])\)(?= @|$)/i, (_all, gender: string) => ` (${gender.toUpperCase()})`)
    .replace(/(?<=\S)(\([^()]{3,}\))(?=( \([MF]\))?( @.*)?$)/, ' $1');
}

const speciesIn = (text: string): string => Sets.importSet(nameLine(text))?.species ?? '';

/** A line about the Pokémon above it, as the library spells it; empty if it means nothing here. */
function detailLine({ text, number }: Line, owner: string, warnings: Problem[]): string {
  const refuse = (why = ''): Error =>
    unreadable(`${owner}: the line ${quote(text)} could not be read. ${why}`.trim(), number);
  if (IGNORED.test(text)) return '';
  const [, label = '', value] = /^(level|evs|ivs) ?: ?(.*)$/i.exec(text) ?? [];
  if (/^level$/i.test(label)) return `Level: ${/^\d+$/.test(value) ? value : 0}`;
  if (label) return spreadLine(`${label[0].toUpperCase()}Vs`, value, refuse);
  if (!MOVE_MARK.test(text) && text.includes(':')) throw refuse();
  const [first, ...others] = text.replace(MOVE_MARK, '').split(/ ?\/ ?/);
  if (others.length > 0) {
    warnings.push(
      problem('move-options', `${owner}: ${quote(text)} offers a choice. The first, ${first}, was taken.`, number),
    );
  }
  return `- ${first}`;
}

function isDetail(text: string): boolean {
  if (findSpecies(speciesIn(text)) && (text.includes('(') || !MOVE_MARK.test(text))) return false;
  return MOVE_MARK.test(text) || text.includes(':') || IGNORED.test(text) || findMove(text) !== undefined;
}

export function plainSets(lines: Line[], warnings: Problem[]): WrittenSet[] {
  const blocks: Line[][] = [];
  const leaveOut = ({ text, number }: Line): void =>
    void warnings.push(problem('left-out', `${quote(text)} is no Pokémon, and was left out.`, number));
  for (const line of lines) {
    const block = blocks.at(-1);
    if (COMMENT.test(line.text) && !findSpecies(speciesIn(line.text))) leaveOut(line);
    else if (!isDetail(line.text)) blocks.push([line]);
    else if (block) block.push(line);
    else if (MOVE_MARK.test(line.text))
      throw unreadable(`${quote(line.text)} comes before any Pokémon's name.`, line.number);
    else leaveOut(line);
  }
  return blocks.flatMap(([first, ...rest]) => {
    const species = speciesIn(first.text);
    if (rest.length === 0 && !findSpecies(species)) {
      leaveOut(first);
      return [];
    }
    const details = rest.map((line) => detailLine(line, species, warnings)).filter(Boolean);
    return { set: Sets.importSet([nameLine(first.text), ...details].join('\n')), line: first.number };
  });
}
