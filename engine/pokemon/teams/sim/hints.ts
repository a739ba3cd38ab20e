// The simulator's hints and messages, by a few words of each.
import type { Rule } from '../model.ts';

/** Null for those that say again what another line has said. */
const HINTS: [RegExp, Rule | null][] = [
  [/^Sleep Clause Mod activated/, 'sleep'],
  [/^Sleep Clause Mod prevents/, null],
  [/^Freeze Clause/, 'freeze'],
  [/cannot progress/, 'stalemate'],
  [/turn limit/, 'turn-limit'],
  [/auto-tie/, 'turn-warning'],
  [/510 EV limit/, null],
  [/^Desync Clause/, 'desync'],
  [/slot it last selected/, 'wrong-slot'],
  [/Psywave/, 'psywave'],
  [/Bide's accumulated damage/, 'bide-reset'],
  [/miss 1\/256/, 'one-in-256'],
  [/while invulnerable/, 'out-of-reach'],
  [/remain semi-invulnerable/, 'stuck-out-of-reach'],
  [/underflow/, 'no-pp'],
  [/sleep counter will not decrease/, 'stuck-asleep'],
  [/when Haze cures/, 'stuck-after-haze'],
  [/build Rage/, 'rage'],
  [/if it breaks a Substitute/, 'substitute-explosion'],
  [/can confuse targets with a Substitute/, 'substitute-confusion'],
  [/target's Substitute takes the damage/, 'substitute-self-harm'],
  [/there is no damage dealt/, 'substitute-no-harm'],
  [/has yet to recharge/, 'sleep-in-recharge'],
  [/negate the recharge/, 'trap-in-recharge'],
  [/roll over/, 'overflow'],
  [/division by zero/, null],
  [/Toxic's counter is retained/, 'toxic-counter'],
  [/affected by Toxic's counter/, 'toxic-seed'],
  [/Leech Seed recovery/, 'seed-surplus'],
  [/recovery moves fail/, 'recovery'],
  [/a stat at (999|1) /, null],
];

/** Undefined for a message that is not known. */
export function ruleIn(message: string): Rule | null | undefined {
  return HINTS.find(([pattern]) => pattern.test(message))?.[1];
}
