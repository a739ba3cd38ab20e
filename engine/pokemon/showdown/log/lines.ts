// Splits a log into the lines that say something about the battle.
import { Refusal } from '../../../core/result.ts';
import { formatNumber } from '../../../core/words.ts';
import { MOST_TURNS } from '../recognise.ts';
import { cutShort } from './faults.ts';

export interface Line {
  text: string;
  /** What stands between its first two pipes. */
  kind: string;
  number: number;
  /** Nothing follows it, not even a line end, so it may have been cut. */
  isLast: boolean;
}

const ABOUT_BATTLE = 'player teamsize gen gametype tier poke request start turn win tie'.split(' ');
export const CHAT = ['c', 'c:', 'chat'];
/** These name the Pokémon that they are about. */
export const ABOUT_POKEMON: string[] = (
  'switch move cant faint -damage -heal -status -curestatus -boost -unboost -crit -supereffective -resisted -immune ' +
  '-miss -fail -start -end -activate -prepare -hitcount -transform -mustrecharge'
).split(' ');
const ABOUT_NOBODY = '-message -hint -ohko -nothing -notarget -fieldactivate -clearallboost'.split(' ');
const KINDS = [...ABOUT_BATTLE, ...CHAT, ...ABOUT_POKEMON, ...ABOUT_NOBODY];

const MOST_LINES = 25 * MOST_TURNS;

/** A server sends each reader one of the lines after a split. The one that hides least is kept. */
const SPLITS: Record<string, boolean[] | undefined> = {
  '|split|p1': [true, false],
  '|split|p2': [true, false],
  '|split': [false, false, false, true],
};

export const tooLong = (): Refusal =>
  new Refusal('too-long', `This replay is too long. The most is ${formatNumber(MOST_TURNS)} turns.`);

export function linesOf(log: string): Line[] {
  let lines: Line[] = [];
  let keeps: boolean[] = [];
  let number = 0;
  for (const [, written, end] of log.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)) {
    number++;
    const text = written.trim();
    if (keeps.shift() === false || !text.startsWith('|')) continue;
    const kind = text.split('|', 2)[1];
    const isLast = end === '';
    if (kind === 'split') keeps = [...(SPLITS[text] ?? [])];
    // A player who joins again is sent the whole battle again.
    else if (text === '|init|battle' && lines.at(-1)?.kind !== 'win') lines = [];
    else if (KINDS.includes(kind)) lines.push({ text, kind, number, isLast });
    else if (isLast && text.length > 2 && KINDS.some((known) => `|${known}`.startsWith(text))) throw cutShort();
    if (lines.length > MOST_LINES) throw tooLong();
  }
  return lines;
}
