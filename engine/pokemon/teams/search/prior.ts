// How natural each choice looks before any search, which says where the search begins.
import * as at from '../compact/layout.ts';
import type { Trainer } from '../compact/position.ts';
import { CHOICES, picksMove, SWITCH } from '../compact/turn.ts';
import { MAX_TEAM_SIZE } from '../team.ts';
import { CUES, readCues } from './cues.ts';
import type { Duels } from './duels.ts';
import { MEMBER, TRAITS, WANTED_KIND, WANTED_MOVE, WANTED_RESERVE, type Network } from './network.ts';

/** Those of the side that was last asked about, by choice. The fit reads them. */
export const kinds: Int32Array = new Int32Array(CHOICES);
export const cues: Float64Array = new Float64Array(CHOICES * CUES);
const appeals = new Float64Array(CHOICES);

/** The move that a choice makes, or 0 for one that only waits. */
export const moveOf = (me: Trainer, choice: number): number => (picksMove(me) ? me.state[at.MOVES + choice] : 0);

function product(first: Float32Array, from: number, second: ArrayLike<number>, start: number, length: number): number {
  let total = 0;
  for (let index = 0; index < length; index++) total += first[from + index] * second[start + index];
  return total;
}

function appealOf(me: Trainer, choice: number, { weights, verdicts, members }: Network): number {
  const verdict = verdicts[me.side];
  const kind = kinds[choice];
  const match =
    choice < SWITCH
      ? product(verdict, WANTED_MOVE, weights.traits, moveOf(me, choice) * TRAITS, TRAITS)
      : product(verdict, WANTED_RESERVE, members[me.side * MAX_TEAM_SIZE + choice - SWITCH], 0, MEMBER);
  let appeal = verdict[WANTED_KIND + kind] + match;
  for (let cue = 0; cue < CUES; cue++) appeal += weights.cues[kind * CUES + cue] * cues[choice * CUES + cue];
  return appeal;
}

/** Writes shares that sum to 1 over the open choices, from `offset` on. The network must have just run on this position. */
export function writePrior(
  me: Trainer,
  open: number,
  duels: Duels,
  network: Network,
  out: Float32Array,
  offset: number,
): void {
  readCues(me, open, duels, kinds, cues);
  let most = -Infinity;
  for (let choice = 0; choice < CHOICES; choice++) {
    appeals[choice] = open & (1 << choice) ? appealOf(me, choice, network) : -Infinity;
    if (appeals[choice] > most) most = appeals[choice];
  }
  let total = 0;
  for (let choice = 0; choice < CHOICES; choice++) {
    appeals[choice] = open & (1 << choice) ? Math.exp(appeals[choice] - most) : 0;
    total += appeals[choice];
  }
  for (let choice = 0; choice < CHOICES; choice++) out[offset + choice] = appeals[choice] / total;
}
