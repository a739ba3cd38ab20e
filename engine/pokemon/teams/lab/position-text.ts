// A position as text: some lines for people, and a last one from which it is read. Main uses this too.
import { Refusal } from '../../../core/result.ts';
import { percent } from '../../../core/words.ts';
import { situationSchema, type Squad, type Situation } from '../situation/model.ts';
import { LAB_NAMES } from './model.ts';

const MARK = 'dicehall-position-1:';
/** Twelve Pokémon need a tenth of this. */
const MOST_BYTES = 64_000;

function squadLines({ team, active, passing }: Squad, name: string): string[] {
  const stages = Object.entries(passing.stages).map(([stat, stage]) => `${stat} ${stage > 0 ? '+' : ''}${stage}`);
  const out = ['out', ...stages, ...passing.flags, ...(passing.substitute ? ['substitute'] : [])];
  const members = team.map(({ member, health, status, slept }, place) => {
    const marks = [health > 0 ? percent(health, 0) : 'fainted', status, slept > 0 && `slept ${slept}`];
    const told = [...marks, ...(place === active ? out : [])].filter(Boolean).join(', ');
    return `  ${member.species} (${told}): ${member.moves.join(' / ')}`;
  });
  return [name, ...members];
}

export function writePosition(situation: Situation): string {
  const squads = situation.squads.flatMap((squad, side) => squadLines(squad, LAB_NAMES[side]));
  const heading = `A generation 1 position at turn ${situation.turn}. Dicehall reads it from the last line alone.`;
  return [heading, ...squads, MARK + JSON.stringify(situation), ''].join('\n');
}

export const looksLikePosition = (start: string): boolean => start.includes(MARK);

export function checkPositionSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal('too-large', 'This is more than 64 kB, which no one position is.');
}

/** A chat or a mail may have wrapped the line, and put words round it. */
export function readPosition(text: string): Situation {
  const line = text.slice(text.indexOf(MARK) + MARK.length, text.lastIndexOf('}') + 1);
  try {
    return situationSchema.parse(JSON.parse(line.replace(/[\r\n]/g, '')));
  } catch {
    throw new Refusal('damaged', 'This position is cut short or damaged. Copy the whole of it again.');
  }
}
