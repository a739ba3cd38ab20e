import { Sets, type PokemonSet } from '@pkmn/sets';
import { Refusal } from '../../../core/result.ts';
import { quote, tidy } from '../../../core/text.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, memberSchema, type Member, type Spread } from '../team.ts';
import { findMove, findSpecies, teamProblems, type TeamProblem } from './legality.ts';

/** A team that could be read. With problems it can be kept and mended, but cannot battle yet. */
export interface TeamReading {
  /** From a `=== heading ===`; empty without one. */
  name: string;
  members: Member[];
  problems: TeamProblem[];
}

const LONGEST_TEXT = 20_000;
const HEADING = /^===(?:\s*\[.*?\])?(.*?)===$/;
const MOVE = /^[-~–•*]\s*/;
const SPREAD = /^[EI]Vs: \d+ (HP|Atk|Def|SpA|SpD|Spc|Spe)( \/ \d+ (HP|Atk|Def|SpA|SpD|Spc|Spe))*$/;
/** Showdown writes these for later generations, where they mean something. */
const IGNORED = /^(Ability|Trait|Shiny|Happiness|Pokeball|Tera Type|Hidden Power|Dynamax Level|Gigantamax):| nature$/i;

const unreadable = (message: string): Refusal => new Refusal('unreadable-team', message);

/** Each Pokémon's lines, tidied. The library skips a line that it does not know, so those are refused here. */
function blocksOf(lines: string[]): string[][] {
  const blocks: string[][] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    const isDetail = MOVE.test(line) || line.includes(':') || IGNORED.test(line);
    if (line.includes('|')) throw unreadable(`${quote(line)} is not in Showdown's text format. Use its Import/Export.`);
    if (!isDetail || /\(.{3,}\)/.test(line)) blocks.push([line]);
    else if (!block) throw unreadable(`${quote(line)} comes before any Pokémon's name.`);
    else if (MOVE.test(line)) block.push(line.replace(MOVE, '- '));
    else if (SPREAD.test(line)) block.push(line.replace('Spc', 'SpA'));
    else if (/^level:/i.test(line)) block.push(line.replace(/^level:\s*/i, 'Level: '));
    else if (!IGNORED.test(line)) throw unreadable(`${block[0]}: the line ${quote(line)} could not be read.`);
  }
  return blocks;
}

/** Generation 1 has one Special, and Showdown writes its 16 DVs as even IVs. */
function spreadOf(spread: Spread | undefined, step: number): Spread | undefined {
  const entries = spread && Object.entries({ ...spread, spd: spread.spa });
  return entries && (Object.fromEntries(entries.map(([stat, value]) => [stat, value - (value % step)])) as Spread);
}

function memberOf({ species = '', name = '', level = 100, moves = [], evs, ivs }: Partial<PokemonSet>): Member {
  const known = findSpecies(species)?.name ?? species;
  const named = moves.filter(Boolean).map((move) => findMove(move)?.name ?? move);
  if (named.length > MAX_MOVES) throw unreadable(`${known} has ${named.length} moves. The most is ${MAX_MOVES}.`);
  if (Object.values(ivs ?? {}).some((iv) => iv > 31)) throw unreadable(`${known}: IVs run from 0 to 31.`);
  const training = { ...(evs && { evs: spreadOf(evs, 1) }), ...(ivs && { ivs: spreadOf(ivs, 2) }) };
  const parsed = memberSchema.safeParse({ species: known, nickname: name, level, moves: named, ...training });
  if (parsed.success) return parsed.data;
  const causes: Record<string, string> = { level: 'the level must be from 1 to 100', evs: 'EVs run from 0 to 255' };
  throw unreadable(`${quote(known)}: ${causes[String(parsed.error.issues[0].path[0])] ?? 'a name is too long'}.`);
}

/** Throws a Refusal, naming the Pokémon, for a text that cannot be held as a team at all. */
export function readTeam(text: string): TeamReading {
  if (text.length > LONGEST_TEXT) throw unreadable('That is too much text for one team.');
  const lines = text
    .split(/[\r\n]+/)
    .map(tidy)
    .filter((line) => line !== '' && !/^(---+|```\w*)$/.test(line));
  const headings = lines.flatMap((line) => HEADING.exec(line)?.[1].trim() ?? []);
  if (headings.length > 1) throw unreadable(`The text holds ${headings.length} teams. Paste one at a time.`);
  const sets = blocksOf(lines.filter((line) => !HEADING.test(line))).map((block) => Sets.importSet(block.join('\n')));
  if (sets.length === 0) throw unreadable('There is no Pokémon in the text.');
  const members = sets.map(memberOf);
  if (members.length > MAX_TEAM_SIZE) {
    const extra = members.find(({ species }) => !findSpecies(species)) ?? members[MAX_TEAM_SIZE];
    throw unreadable(`${quote(extra.species)} is one too many: a team has at most ${MAX_TEAM_SIZE} Pokémon.`);
  }
  const items = sets.flatMap(({ item }, place) =>
    item
      ? { place, message: `${members[place].species} holds ${quote(item)}, but generation 1 has no held items.` }
      : [],
  );
  return { name: headings[0] ?? '', members, problems: [...teamProblems(members), ...items] };
}

export function writeTeam(members: Member[]): string {
  const blocks = members.map(({ nickname, ...rest }) => Sets.exportSet({ name: nickname, ...rest }));
  return blocks.join('').replace(/ +$/gm, '').trimEnd() + '\n';
}
