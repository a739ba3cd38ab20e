// The Pokémon that one side has shown, in order of appearance, as a log is read.
import { Protocol } from '@pkmn/protocol';
import { quote, tidy } from '../../../core/text.ts';
import { shorten } from '../../../core/words.ts';
import { findMove, findSpecies } from '../../teams/sim/legality.ts';
import { MAX_MOVES, MAX_TEAM_SIZE, type Member } from '../../teams/team.ts';
import { BadLine } from './faults.ts';

export interface Shown extends Member {
  /** As the log gives it, which may be out of 100. */
  maxHp: number;
  /** Its species as the log writes it. Versions differ on the apostrophe of Farfetch'd. */
  spelling: string;
}

const MOST_HP = 9999;

/** A name as it can be stored and shown. */
export const cleanName = (name: string): string => shorten(tidy(name.replace(/\p{Cc}/gu, ' ')).toWellFormed(), 40);

export function moveNamed(name = ''): string {
  const move = findMove(name);
  if (!move) throw new BadLine(`${quote(name)} is not a generation 1 move`);
  return move.name;
}

/** From details such as `Tauros, L68`. */
export function memberIn(details = '', nickname = ''): Member {
  const { speciesForme, level } = Protocol.parseDetails('', '' as never, details as never);
  const species = findSpecies(speciesForme)?.name;
  if (!species) throw new BadLine(`${quote(speciesForme)} is not one of the 151 Kanto Pokémon`);
  if (level < 1 || level > 100) throw new BadLine(`${species} is at level ${level}, and the most is 100`);
  const name = cleanName(nickname);
  return { species, nickname: findSpecies(name)?.id === findSpecies(species)?.id ? '' : name, level, moves: [] };
}

/** From a condition such as `84/100 par` or `0 fnt`, which gives no full health. */
function healthIn(condition = ''): { hp: number; maxHp?: number } {
  if (/^0( fnt)?$/.test(condition)) return { hp: 0 };
  const [hp, maxHp] = /^(\d+)\/(\d+)/.exec(condition)?.slice(1).map(Number) ?? [];
  if (!(hp <= maxHp && maxHp > 0 && maxHp <= MOST_HP)) throw new BadLine(`${quote(condition)} is no health`);
  return { hp, maxHp };
}

export class Roster {
  readonly shown: Shown[] = [];
  size = MAX_TEAM_SIZE;
  /** -1 until the first is sent out. */
  active = -1;
  private readonly hp: number[] = [];
  /** Whose moves the Pokémon that is out has: its own, or those of the one that Transform copied. */
  private model?: Shown;
  private mimicked?: string;

  get hasFainted(): boolean {
    return this.hp[this.active] === 0;
  }

  get isBeaten(): boolean {
    return this.hp.filter((hp) => hp === 0).length >= this.size;
  }

  sendIn(nickname: string, details: string, condition: string): void {
    const member = memberIn(details, nickname);
    const { hp, maxHp = 0 } = healthIn(condition);
    if (hp === 0) throw new BadLine(`${member.species} comes in with no health`);
    const alike = [...this.shown.keys()].filter((place) => {
      const other = this.shown[place];
      const isFree = place !== this.active && this.hp[place] > 0;
      return isFree && other.species === member.species && other.nickname === member.nickname;
    });
    // Twins are told apart by their health.
    const mayBeNew = hp === maxHp && this.shown.length < this.size;
    const known = alike.find((place) => this.hp[place] === hp) ?? (mayBeNew ? undefined : alike.at(0));
    if (known === undefined && this.shown.length >= this.size)
      throw new BadLine(`${member.species} is one more than its team holds`);
    this.active = known ?? this.shown.push({ ...member, maxHp, spelling: details.split(',')[0] }) - 1;
    this.model = this.shown[this.active];
    this.mimicked = undefined;
    this.setHealth(condition);
  }

  setHealth(condition: string): void {
    const { species, maxHp: known } = this.shown[this.active];
    const { hp, maxHp = known } = healthIn(condition);
    if (maxHp !== known) throw new BadLine(`${species} has ${maxHp} HP in all, and had ${known}`);
    this.hp[this.active] = hp;
  }

  /** Notes a move that was on the menu of the Pokémon that is out. */
  reveal(move: string): void {
    const moves = this.model?.moves ?? [];
    const isOwn = move !== 'Struggle' && move !== this.mimicked;
    if (isOwn && !moves.includes(move) && moves.length < MAX_MOVES) moves.push(move);
  }

  mimic(move: string, foe: Roster): void {
    this.mimicked = move;
    foe.reveal(move);
  }

  transformInto(foe: Roster): void {
    this.model = foe.model;
    this.mimicked = foe.mimicked;
  }
}
