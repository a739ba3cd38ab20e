// Reads every team in a text, in either of Showdown's formats or a mixture.
import { toID } from '@pkmn/sim';
import { catchRefusal, ok, problem, type Problem } from '../../../core/result.ts';
import { quote, readName } from '../../../core/text.ts';
import { formatNumber } from '../../../core/words.ts';
import { findMove, findSpecies } from '../sim/legality.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, memberSchema, USUAL_FORMAT, type Member, type Spread, type Team } from '../team.ts';
import { checkTeamsSize, HEADING, linesOf, unreadable, type Line } from './lines.ts';
import { packedSets, splitPacked } from './packed-sets.ts';
import { plainSets, type WrittenSet } from './plain-sets.ts';

export interface TeamsRead {
  /** They may be unfinished or illegal. */
  teams: Team[];
  /** The teams that were left out, each with its name and the reason. */
  skipped: Problem[];
  warnings: Problem[];
}

/** The part of a text that holds one team. */
interface Section {
  name: string;
  format: string;
  start: number;
  isPacked: boolean;
  lines: Line[];
}

const MOST_TEAMS = 1000;
/** Six Pokémon need a tenth of these. */
const MOST_LINES = 600;
const LONGEST_LINE = 5000;

function sectionsOf(lines: Line[]): Section[] {
  const sections: Section[] = [];
  for (const line of lines) {
    const { text, number: start } = line;
    const heading = HEADING.exec(text);
    const open = sections.at(-1);
    if (heading) {
      const name = heading[2].replace(/ ?={1,3}$/, '').trim();
      sections.push({ name, format: heading[1] ?? '', start, isPacked: false, lines: [] });
    } else if (text.includes('|')) {
      const { packed, ...named } = splitPacked(text);
      const content = { isPacked: true, lines: [{ text: packed, number: start }] };
      if (open?.lines.length === 0 && packed === text) Object.assign(open, content);
      else sections.push({ ...named, start, ...content });
    } else if (open && !open.isPacked) open.lines.push(line);
    else sections.push({ name: '', format: '', start, isPacked: false, lines: [line] });
  }
  return sections;
}

/** Generation 1 has one Special, and Showdown writes its 16 DVs as even IVs. */
function spreadOf(spread: Spread, step: number): Spread {
  const entries = Object.entries({ ...spread, spd: spread.spa });
  return Object.fromEntries(entries.map(([stat, value]) => [stat, value - (value % step)])) as Spread;
}

function memberOf({ set, line }: WrittenSet, warnings: Problem[]): Member {
  const { name = '', level = 100, evs, ivs, item } = set;
  const species = findSpecies(set.species ?? '')?.name ?? set.species ?? '';
  const moves = (set.moves ?? []).filter(Boolean).map((move) => findMove(move)?.name ?? move);
  if (moves.length > MAX_MOVES)
    throw unreadable(`${species} has ${moves.length} moves. The most is ${MAX_MOVES}.`, line);
  if (Object.values(ivs ?? {}).some((iv) => iv > 31)) throw unreadable(`${species}: IVs run from 0 to 31.`, line);
  if (item && !['none', 'noitem'].includes(toID(item))) {
    warnings.push(
      problem('item', `${species} holds ${quote(item)}, which was left out: generation 1 has no held items.`, line),
    );
  }
  const training = { ...(evs && { evs: spreadOf(evs, 1) }), ...(ivs && { ivs: spreadOf(ivs, 2) }) };
  const parsed = memberSchema.safeParse({ species, nickname: name === species ? '' : name, level, moves, ...training });
  if (parsed.success) return parsed.data;
  const causes: Record<string, string> = { level: 'the level must be from 1 to 100', evs: 'EVs run from 0 to 255' };
  throw unreadable(
    `${quote(species)}: ${causes[String(parsed.error.issues[0].path[0])] ?? 'a name is too long'}.`,
    line,
  );
}

function teamOf({ name, format: typed, start, isPacked, lines }: Section, warnings: Problem[]): Team | undefined {
  const format = toID(typed.replace(/-box$/, '')).slice(0, 60) || USUAL_FORMAT;
  if (!format.startsWith('gen1')) {
    const generation = /^gen(\d)/.exec(format)?.[1];
    throw unreadable(
      `It is for ${generation ? `generation ${generation}` : quote(typed)}, not for generation 1.`,
      start,
    );
  }
  if (lines.length > MOST_LINES || lines.some(({ text }) => text.length > LONGEST_LINE))
    throw unreadable('That is too much text for one team.', start);
  const sets = isPacked ? packedSets(lines[0]) : plainSets(lines, warnings);
  const members = sets.map((set) => memberOf(set, warnings));
  if (members.length === 0 && !typed) return undefined;
  if (members.length > 0 && !members.some(({ species }) => findSpecies(species)) && !typed)
    throw unreadable(`${quote(members[0].species)} is not one of the 151 Kanto Pokémon.`, sets[0].line);
  if (members.length > MAX_TEAM_SIZE) {
    const unknown = members.findIndex(({ species }) => !findSpecies(species));
    const extra = unknown < 0 ? MAX_TEAM_SIZE : unknown;
    const message = `${quote(members[extra].species)} is one too many: a team has at most ${MAX_TEAM_SIZE} Pokémon.`;
    throw unreadable(message, sets[extra].line);
  }
  const named = readName([...(name || `${members[0]?.species ?? 'Nobody'}'s team`)].slice(0, 80).join(''));
  if (!named.ok) throw unreadable(named.error.message, start);
  return { name: named.value, ...(format !== USUAL_FORMAT && { format }), members };
}

/** Throws a Refusal if the text gives no team at all. Otherwise a team that cannot be read is only skipped. */
export function readTeams(text: string): TeamsRead {
  checkTeamsSize(text.length);
  if (/^(\{\\rtf|PK\p{Cc}|%PDF)|\0/u.test(text)) throw unreadable('This is not plain text. Save it as a .txt file.');
  const read: TeamsRead = { teams: [], skipped: [], warnings: [] };
  const sections = sectionsOf(linesOf(text));
  for (const section of sections) {
    const warnings: Problem[] = [];
    const team = catchRefusal(() => ok(teamOf(section, warnings)));
    if (team.ok) {
      read.warnings.push(...warnings);
      if (team.value) read.teams.push(team.value);
    } else {
      const { message, line } = team.error;
      if (sections.length === 1) throw unreadable(message, line);
      read.skipped.push(problem('skipped', `${quote(section.name || 'Unnamed team')} was skipped. ${message}`, line));
    }
    if (read.teams.length > MOST_TEAMS)
      throw unreadable(`This holds more than ${formatNumber(MOST_TEAMS)} teams. Split it into parts.`);
  }
  if (read.teams.length > 0) return read;
  const [first] = read.skipped;
  if (!first) throw unreadable('There is no Pokémon in the text.');
  throw unreadable(`No team in the text could be taken. ${first.message}`, first.line);
}
