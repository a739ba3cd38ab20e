// What a round's lines show of the two choices, and what those prove about the position before them.
import { Protocol } from '@pkmn/protocol';
import { otherSide, SIDES, type Pair, type Side } from '../../core/sides.ts';
import { identify } from '../teams/sim/battle.ts';
import type { Passing, Situation } from '../teams/situation/model.ts';
import type { LoggedChoice } from './model.ts';

/** A line about one Pokémon. */
export interface Happening {
  kind: string;
  side: Side;
  place: number;
  words: string[];
  /** The move or the effect that brought it about. */
  from?: string;
}

export function happeningsIn(lines: string[]): Happening[] {
  return lines.flatMap((line) => {
    const { args, kwArgs } = Protocol.parseBattleLine(line);
    const [kind, subject = '', ...words] = args as readonly string[];
    const actor = kind !== 'c' && identify(subject);
    const from = (kwArgs as { from?: unknown }).from;
    return actor
      ? { kind, ...actor, words, ...(typeof from === 'string' && { from: from.replace('move: ', '') }) }
      : [];
  });
}

export function choiceIn(happenings: Happening[], { squads }: Situation, side: Side): LoggedChoice | null {
  const first = happenings.find((one) => one.side === side && (one.kind === 'switch' || one.kind === 'move'));
  if (first?.kind === 'switch') return { type: 'switch', to: first.place };
  if (squads.some(({ team, active }) => team[active].health === 0)) return null;
  return first && !first.from ? { type: 'move', move: first.words[0] } : { type: 'stay' };
}

function release(passing: Passing): void {
  passing.flags = passing.flags.filter((flag) => flag !== 'mustrecharge' && flag !== 'rage');
  delete passing.charging;
  delete passing.rampaging;
}

/**
 * A log does not say when Wrap or Thrash ends, and older simulators had other rules for them. So whatever a side was
 * free to do next overrules what was inferred.
 */
export function settle(situation: Situation, choices: Pair<LoggedChoice | null>, happenings: Happening[]): void {
  for (const side of SIDES) {
    const { passing } = situation.squads[side];
    const own = choices[side];
    const other = choices[otherSide(side)];
    if (own && own.type !== 'stay') release(passing);
    if (own?.type === 'move') delete passing.biding;
    const wasStopped = happenings.some(
      (one) => one.side === side && one.kind === 'cant' && one.words[0] === 'recharge',
    );
    if (wasStopped && !passing.flags.includes('mustrecharge')) passing.flags.push('mustrecharge');
    // A trap starts afresh on a Pokémon that switches in, so that the same move then proves nothing.
    const startsAfresh = own?.type === 'move' && own.move === passing.holding?.move && other?.type === 'switch';
    if ((own?.type === 'move' && !startsAfresh) || other?.type === 'move') delete passing.holding;
  }
}
