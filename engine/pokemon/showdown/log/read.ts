// Reads a log into rounds of lines that name each Pokémon by its place, as the simulator's own lines do here.
import { Refusal } from '../../../core/result.ts';
import { defaultName } from '../../../core/seats.ts';
import { bothSides, otherSide, SIDES, type Pair, type Side } from '../../../core/sides.ts';
import { quote } from '../../../core/text.ts';
import { shorten } from '../../../core/words.ts';
import { MAX_TEAM_SIZE, STATUSES, type Member } from '../../teams/team.ts';
import type { Ending } from '../model.ts';
import { MOST_TURNS } from '../recognise.ts';
import { BadLine, cutShort, noBattle, otherGeneration } from './faults.ts';
import { ABOUT_POKEMON, CHAT, tooLong, type Line } from './lines.ts';
import { cleanName, memberIn, moveNamed, Roster, type Shown } from './roster.ts';

export interface LoggedSide {
  name: string;
  size: number;
  /** In order of appearance, each with the moves that it has shown. */
  shown: Shown[];
  /** Where the format shows the teams before the battle. */
  previewed: Member[];
}

export interface BattleLog {
  format: string;
  sides: Pair<LoggedSide>;
  /** The first sends out the leads. Each other holds one choice by each side that had one, and what came of it. */
  rounds: string[][];
  turns: number;
  ending: Ending;
}

const POKEMON = /^(\[of\] )?p([12])a?: (.*)$/;
const STATS = ['atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion'];
const MOST_IN_A_ROUND = 400;

function sideIn(word = ''): Side {
  if (!/^p[12]/.test(word)) throw new BadLine(`${quote(word)} is neither of the two players`);
  return word[1] === '1' ? 0 : 1;
}

class LogReader {
  private readonly rosters = bothSides(() => new Roster());
  private readonly previewed = bothSides((): Member[] => []);
  /** A player may change their name during a battle. */
  private readonly names = bothSides((): string[] => []);
  private readonly rounds: string[][] = [[]];
  private format = '';
  private turn = 0;
  private hasStarted = false;
  private ranOutOfTime = false;
  private ending?: Ending;
  /** A turn has begun, and nothing has happened in it yet. */
  private awaitsChoices = false;
  /** The sides that have sent in a Pokémon for a fainted one in the present round. */
  private replaced: Side[] = [];

  read(kind: string, words: string[]): void {
    const [first = '', second = ''] = words;
    if (CHAT.includes(kind)) return this.chat(kind === 'c:' ? words.slice(1) : words);
    if (kind === 'start' && this.hasStarted)
      throw new Refusal('many-battles', 'This holds more than one battle. Save each in a file of its own.');
    if (this.ending || kind === 'request') return;
    if (ABOUT_POKEMON.includes(kind)) return this.readAboutPokemon(kind, words);
    if (kind === 'start') this.hasStarted = true;
    else if (kind === 'player') this.names[sideIn(first)].push(...(second ? [second] : []));
    else if (kind === 'teamsize') this.setSize(sideIn(first), Number(second));
    else if (kind === 'poke') this.previewed[sideIn(first)].push(memberIn(second));
    else if (kind === 'tier') this.format = cleanName(first.replace(/^\[Gen 1\] /, ''));
    else if (kind === 'turn') this.beginTurn(Number(first));
    else if (kind === 'win') this.end(this.sideCalled(words.join('|')));
    else if (kind === 'tie') this.ending = { winner: null, how: 'played' };
    else if (kind.startsWith('-')) {
      this.ranOutOfTime ||= kind === '-message' && first.endsWith('inactivity.');
      this.add(kind, words);
    }
  }

  finish(): BattleLog {
    if (this.turn === 0 && this.ending) throw new Refusal('no-turns', 'This battle ended before its first turn.');
    if (this.turn === 0) throw this.names[0].length > 0 ? cutShort('stops before its first turn') : noBattle();
    const beaten = SIDES.filter((side) => this.rosters[side].isBeaten);
    const winner = beaten.length === 1 ? otherSide(beaten[0]) : null;
    const sides = bothSides((side) => {
      const { size, shown } = this.rosters[side];
      const name = cleanName(this.names[side][0]) || defaultName(side);
      return { name, size, shown, previewed: this.previewed[side] };
    });
    const ending = this.ending ?? { winner, how: beaten.length > 0 ? 'played' : 'unfinished' };
    return { format: this.format, sides, rounds: this.rounds, turns: this.turn, ending };
  }

  private add(kind: string, words: string[]): void {
    const round = this.rounds[this.rounds.length - 1];
    if (round.push(['', kind, ...words].join('|')) > MOST_IN_A_ROUND) throw new BadLine('one turn never ends');
  }

  private chat([speaker = '', ...said]: string[]): void {
    const hasRoom = this.rounds[this.rounds.length - 1].length < MOST_IN_A_ROUND / 2;
    // The first character of a speaker is their rank.
    const name = cleanName(speaker.replace(/^[^\p{L}\p{N}]/u, ''));
    if (hasRoom) this.add('c', [name, shorten(said.join('|').slice(0, 400).toWellFormed(), 300)]);
  }

  private setSize(side: Side, size: number): void {
    if (!Number.isInteger(size) || size < 1 || size > MAX_TEAM_SIZE)
      throw new BadLine(`a team holds 1 to ${MAX_TEAM_SIZE} Pokémon`);
    if (this.turn === 0) this.rosters[side].size = size;
  }

  private beginTurn(turn: number): void {
    if (this.rosters.some(({ active }) => active < 0)) throw cutShort('lacks its beginning');
    if (turn !== this.turn + 1) throw new BadLine(`turn ${this.turn + 1} is missing`);
    if (turn > MOST_TURNS) throw tooLong();
    if (this.rosters.some(({ hasFainted }) => hasFainted)) throw new BadLine('a fainted Pokémon is still out');
    if (this.awaitsChoices) this.rounds.push([]);
    this.turn = turn;
    this.add('turn', [String(turn)]);
    this.awaitsChoices = true;
  }

  private sideCalled(name: string): Side {
    const called = SIDES.filter((side) => this.names[side].includes(name));
    if (called.length === 0) throw new BadLine(`the winner, ${quote(name)}, is neither player`);
    return called.find((side) => !this.rosters[side].isBeaten) ?? called[0];
  }

  private end(winner: Side): void {
    const early = this.ranOutOfTime ? 'timeout' : 'forfeit';
    this.ending = { winner, how: this.rosters[otherSide(winner)].isBeaten ? 'played' : early };
  }

  private beginRoundIfDue(kind: string, side: Side): void {
    const isReplacement = kind === 'switch' && this.rosters[side].hasFainted;
    const isNext = isReplacement && (this.replaced.length === 0 || this.replaced.includes(side));
    if (this.awaitsChoices || isNext) {
      this.rounds.push([]);
      this.replaced = [];
    }
    if (isReplacement) this.replaced.push(side);
    this.awaitsChoices = false;
  }

  private readAboutPokemon(kind: string, words: string[]): void {
    const [subject = '', first = '', second = ''] = words;
    const nickname = POKEMON.exec(subject)?.[3];
    if (nickname === undefined) throw new BadLine(`${quote(subject)} is no Pokémon of either side`);
    const side = sideIn(subject);
    const roster = this.rosters[side];
    const foe = this.rosters[otherSide(side)];
    if (this.names.some(({ length }) => length === 0) || (kind !== 'switch' && this.turn === 0))
      throw cutShort('lacks its beginning');
    this.hasStarted = true;
    this.beginRoundIfDue(kind, side);
    const placed = (word: string): string =>
      word.replace(POKEMON, (_, of = '', n) => `${of}p${n}a: place${this.rosters[n - 1].active}`);

    if (kind === 'switch') roster.sendIn(nickname, first, second);
    else if (kind === '-damage' || kind === '-heal') roster.setHealth(first);
    else if (kind === 'faint') roster.setHealth('0 fnt');
    else if (kind === '-transform') roster.transformInto(foe);
    else if (kind === '-start' && first === 'Mimic') roster.mimic(moveNamed(second), foe);
    else if (kind === '-start' && first === 'Disable') roster.reveal(moveNamed(second));
    else if (kind === '-status' && !STATUSES.some((status) => status === first))
      throw new BadLine(`${quote(first)} is no status`);
    else if (/^-(un)?boost$/.test(kind) && !(STATS.includes(first) && /^\d$/.test(second)))
      throw new BadLine('this is no change of a stat');
    if (kind !== 'move') return this.add(kind, words.map(placed));

    const move = moveNamed(first);
    const rest = words.slice(2).map((word) => placed(word).replace(/^\[from\] ?lockedmove$/, `[from] ${move}`));
    if (!rest.some((word) => word.startsWith('[from]'))) roster.reveal(move);
    this.add(kind, [placed(subject), move, ...rest]);
  }
}

/** Before any other line is read, since another game's Pokémon would be the wrong thing to complain of. */
function checkKind(lines: Line[]): void {
  const said = (wanted: string): string =>
    lines.find(({ kind, isLast }) => kind === wanted && !isLast)?.text.split('|')[2] ?? '';
  const generation = /^\d{1,2}$/.exec(said('gen'))?.[0] ?? /^\[Gen (\d{1,2})/.exec(said('tier'))?.[1] ?? '1';
  if (generation !== '1') throw otherGeneration(generation);
  if ((said('gametype') || 'singles') !== 'singles')
    throw new Refusal('not-singles', 'This is not a single battle. Dicehall plays one Pokémon a side at a time.');
}

export function readLog(lines: Line[]): BattleLog {
  checkKind(lines);
  const reader = new LogReader();
  for (const { text, kind, number, isLast } of lines) {
    try {
      reader.read(kind, text.split('|').slice(2));
    } catch (error) {
      if (!(error instanceof BadLine)) throw error;
      if (isLast) throw cutShort('is cut short', number);
      throw new Refusal('damaged', `Line ${number} of this battle's log cannot be read: ${error.message}.`, number);
    }
  }
  return reader.finish();
}
