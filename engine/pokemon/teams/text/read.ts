// Reads every team in a text, in either of Showdown's formats or a mixture.
import { toID } from '@pkmn/sim';
import { catchRefusal, ok, problem, type Problem } from '../../../core/result.ts';
import { quote, readName } from '../../../core/text.ts';
import { formatNumber } from '../../../core/words.ts';
import { findMove, findSpecies } from '../sim/legality.ts';
import {
  BEST_EVS,
  MAX_MOVES,
  MAX_TEAM_SIZE,
  memberSchema,
  USUAL_FORMAT,
  type Member,
  type Spread,
  type Team,
} from '../team.ts';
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
/** A text that has given no team by then is refused unread, since every line costs a look in the dex. */
const MOST_LINES_BEFORE_A_TEAM = 20_000;

/** One at a time, so that a reader who gives up does not pay for the rest. */
function* sectionsOf(lines: Line[]): Generator<Section> {
  let open: Section | undefined;
  for (const line of lines) {
    const { text, number: start } = line;
    const heading = HEADING.exec(text);
    const before = open;
    if (heading) {
      const name = heading[2].replace(/ ?={1,3}$/, '').trim();
      open = { name, format: heading[1] ?? '', start, isPacked: false, lines: [] };
    } else if (text.includes('|')) {
      const { packed, ...named } = splitPacked(text);
      const content = { isPacked: true, lines: [{ text: packed, number: start }] };
      if (open?.lines.length === 0 && packed === text) Object.assign(open, content);
      else open = { ...named, start, ...content };
    } else if (open && !open.isPacked) open.lines.push(line);
    else open = { name: '', format: '', start, isPacked: false, lines: [line] };
    if (before && before !== open) yield before;
  }
  if (open) yield open;
}

/** Generation 1 has one Special, and Showdown writes its 16 DVs as even IVs. */
function spreadOf(spread: Spread, step: number): Spread {
  const entries = Object.entries({ ...spread, spd: spread.spa });
  return Object.fromEntries(entries.map(([stat, value]) => [stat, value - (value % step)])) as Spread;
}

function memberOf({ set, line }: WrittenSet, warnings: Problem[]): Member {
  const { level = 100, evs, ivs, item } = set;
  // As `writeMembers` writes a nickname's brackets.
  const name = (set.name ?? '').replaceAll('❨', '(').replaceAll('❩', ')');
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
  const isBest = !evs || Object.values(spreadOf(evs, 1)).every((ev) => ev === BEST_EVS.hp);
  const training = { ...(!isBest && { evs: spreadOf(evs, 1) }), ...(ivs && { ivs: spreadOf(ivs, 2) }) };
  const parsed = memberSchema.safeParse({ species, nickname: name === species ? '' : name, level, moves, ...training });
  if (parsed.success) return parsed.data;
  const causes: Record<string, string> = { level: 'the level must be from 1 to 100', evs: 'EVs run from 0 to 255' };
  throw unreadable(
    `${quote(species)}: ${causes[String(parsed.error.issues[0].path[0])] ?? 'a name is too long'}.`,
    line,
  );
}

const formatOf = ({ format }: Section): string => toID(format.replace(/-box$/, '')).slice(0, 60) || USUAL_FORMAT;
const isFirstGeneration = (section: Section): boolean => formatOf(section).startsWith('gen1');

function teamOf(section: Section, warnings: Problem[]): Team | undefined {
  const { name, format: typed, start, isPacked, lines } = section;
  const format = formatOf(section);
  if (!isFirstGeneration(section)) {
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
  let sectionsRead = 0;
  let linesRead = 0;
  let fault: Problem | undefined;
  for (const section of sectionsOf(linesOf(text))) {
    if (read.teams.length === 0 && linesRead > MOST_LINES_BEFORE_A_TEAM) break;
    sectionsRead++;
    // A team of another generation is skipped at its heading, and one that is too long at once.
    linesRead += 1 + (isFirstGeneration(section) && section.lines.length <= MOST_LINES ? section.lines.length : 0);
    const warnings: Problem[] = [];
    const team = catchRefusal(() => ok(teamOf(section, warnings)));
    if (team.ok) {
      read.warnings.push(...warnings);
      if (team.value) read.teams.push(team.value);
    } else {
      fault = team.error;
      const { message, line } = fault;
      read.skipped.push(problem('skipped', `${quote(section.name || 'Unnamed team')} was skipped. ${message}`, line));
    }
    if (read.teams.length > MOST_TEAMS)
      throw unreadable(`This holds more than ${formatNumber(MOST_TEAMS)} teams. Split it into parts.`);
  }
  if (read.teams.length > 0) return read;
  if (fault && sectionsRead === 1) throw unreadable(fault.message, fault.line);
  const [first] = read.skipped;
  if (!first) throw unreadable('There is no Pokémon in the text.');
  throw unreadable(`No team in the text could be taken. ${first.message}`, first.line);
}
