// What the dice did in one round, and how likely that was. The odds come from playing the round many times.
import type { Surprise } from '../../../core/rounds.ts';
import type { Dice } from '../../../core/dice.ts';
import { bothSides, otherSide, SIDES, type Pair, type Side } from '../../../core/sides.ts';
import * as at from '../compact/layout.ts';
import { Position } from '../compact/position.ts';
import { Rolls, type RollKind } from '../compact/rolls.ts';
import { playTurn, redrawCounters } from '../compact/turn.ts';
import type { Status, TeamEvent } from '../model.ts';
import { trainersIn } from '../trainers.ts';
import type { Tally } from './model.ts';
import type { PlayedRound } from './rounds.ts';

const REPEATS = 1000;
/** Anything likelier is no surprise. */
const LIKELIEST = 0.8;
/** But for a side that had no surprise, its luck is put down to something as likely as this. */
const LIKELIEST_ALONE = 0.95;
const AFFLICTIONS: Partial<Record<Status, string>> = { par: 'paralysed', brn: 'burned', psn: 'poisoned' };

class NotedRolls extends Rolls {
  /** By side: the chance of passing each kind of roll, and how often it is rolled in a round. */
  readonly noted: Pair<Partial<Record<RollKind, { chance: number; rolled: number }>>> = [{}, {}];
  hadTie = false;

  override passes(outOf256: number, kind: RollKind, side: Side): boolean {
    const note = (this.noted[side][kind] ??= { chance: 0, rolled: 0 });
    note.rolled += 1 / REPEATS;
    note.chance += (outOf256 / 256 - note.chance) / (note.rolled * REPEATS);
    return super.passes(outOf256, kind, side);
  }

  override winsSpeedTie(): boolean {
    this.hadTie = true;
    return super.winsSpeedTie();
  }
}

export interface Odds extends Pick<NotedRolls, 'noted' | 'hadTie'> {
  faints: Pair<number>;
  wakes: Pair<number>;
}

export function oddsOf(position: Position, [first, second]: Pair<number>, dice: Dice): Odds {
  const rolls = new NotedRolls(dice);
  const after = new Position();
  const faints = bothSides(() => 0);
  const wakes = bothSides(() => 0);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    after.copy(position).trainers.forEach((trainer) => redrawCounters(trainer, rolls));
    playTurn(after, first, second, rolls);
    for (const { side, active, team } of after.trainers) {
      const before = position.trainers[side];
      const sleeper = team[before.state[at.ACTIVE]];
      const wasAsleep = before.active[at.STATUS] === at.ASLEEP;
      if (active[at.HP] === 0) faints[side] += 1 / REPEATS;
      if (wasAsleep && sleeper[at.HP] > 0 && sleeper[at.STATUS] === at.HEALTHY) wakes[side] += 1 / REPEATS;
    }
  }
  return { noted: rolls.noted, hadTie: rolls.hadTie, faints, wakes };
}

/** The roll behind an event, if there was one: its kind, who rolled it, and whether that side was glad of it. */
interface Rolled {
  kind: RollKind;
  by: Side;
  passed: boolean;
  text: string;
}

function rollBehind(event: TeamEvent): Rolled | undefined {
  if (!('side' in event)) return undefined;
  const { side, name } = event;
  const suffered = (kind: RollKind, text: string): Rolled => ({ kind, by: otherSide(side), passed: true, text });
  const own = (kind: RollKind, passed: boolean, text: string): Rolled => ({ kind, by: side, passed, text });
  if (event.type === 'health' && event.critical) return suffered('critical', `a critical hit on ${name}`);
  if (event.type === 'health' && event.cause === 'confusion') return own('clear-head', false, `${name} hurting itself`);
  if (event.type === 'stage' && event.change < 0) return suffered('side-effect', `a fall in ${name}'s ${event.stat}`);
  if (event.type === 'status' && event.status === 'frz') return suffered('freeze', `${name} being frozen`);
  if (event.type === 'status' && event.status && AFFLICTIONS[event.status]) {
    return suffered('side-effect', `${name} being ${AFFLICTIONS[event.status]}`);
  }
  if (event.type !== 'effect') return undefined;
  if (event.code === 'miss') return own('hit', false, `a miss by ${name}`);
  if (event.code === 'cant:par') return own('full-paralysis', true, `${name} being fully paralysed`);
  if (event.code === 'cant:flinch') return suffered('side-effect', `${name} flinching`);
  return event.code === 'start:confusion' ? suffered('side-effect', `${name} being confused`) : undefined;
}

export function tallyOf({ events }: PlayedRound, { noted }: Odds, side: Side): Tally {
  const rolls = events.flatMap((event) => rollBehind(event) ?? []).filter(({ by }) => by === side);
  const line = (kind: RollKind): Tally['miss'] => {
    const { chance = 0, rolled = 0 } = noted[side][kind] ?? {};
    const count = rolls.filter((roll) => roll.kind === kind).length;
    return { count, expected: rolled * (kind === 'hit' ? 1 - chance : chance) };
  };
  return {
    critical: line('critical'),
    miss: line('hit'),
    freeze: line('freeze'),
    'full-paralysis': line('full-paralysis'),
  };
}

/** What no single roll explains, or what is luck only because it might have failed. */
function outcomesFor(side: Side, { state, events, made }: PlayedRound, odds: Odds, rolls: Rolled[]): Surprise[] {
  const foe = otherSide(side);
  const own = events.filter((event) => 'side' in event && event.side === side);
  const { team, active } = trainersIn(state)[side];
  const name = own.findLast((event) => 'name' in event)?.name ?? team[active].name;
  const has = (code: string): boolean => own.some((event) => event.type === 'effect' && event.code === code);
  const move = own.findLast((event) => event.type === 'move');
  const hitChance = odds.noted[side].hit?.chance;
  const found: Surprise[] = [];
  const add = (text: string, chance: number, favours: Side): number => found.push({ text, chance, favours });
  if (move && hitChance && !has('miss')) add(`${name} landing ${move.move}`, hitChance, side);
  if (move && odds.hadTie && move === events.find(({ type }) => type === 'move')) {
    add(`${name} winning a speed tie`, 0.5, side);
  }
  if (odds.wakes[side] > 0 && own.some((event) => event.type === 'status' && event.was === 'slp')) {
    add(`${name} waking up`, odds.wakes[side], side);
  } else if (has('cant:slp')) add(`${name} sleeping on`, 1 - odds.wakes[side], foe);
  // A critical hit or a miss already says why one fell or stood.
  if (rolls.some(({ kind }) => kind !== 'side-effect')) return found;
  // Nor can it be said what a move would have done that the log does not name.
  if (made[foe]?.isUnseen) return found;
  if (own.some(({ type }) => type === 'faint')) add(`${name} being knocked out`, odds.faints[side], foe);
  else add(`${name} surviving`, 1 - odds.faints[side], side);
  return found;
}

export function surprisesOf(round: PlayedRound, odds: Odds): Surprise[] {
  const rolls = round.events.flatMap((event) => rollBehind(event) ?? []);
  const rolled = rolls.flatMap(({ kind, by, passed, text }): Surprise[] => {
    const chance = odds.noted[by][kind]?.chance;
    const favours = passed && kind !== 'full-paralysis' ? by : otherSide(by);
    return chance ? [{ text, chance: passed ? chance : 1 - chance, favours }] : [];
  });
  const all = [...rolled, ...SIDES.flatMap((side) => outcomesFor(side, round, odds, rolls))]
    .filter(({ chance }) => chance > 0 && chance <= LIKELIEST_ALONE)
    .sort((a, b) => a.chance - b.chance);
  return all.filter((one) => one.chance <= LIKELIEST || one === all.find(({ favours }) => favours === one.favours));
}
