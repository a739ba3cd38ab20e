import type { Dice } from '../../core/dice.ts';
import { sum } from '../../core/numbers.ts';
import { bothSides, otherSide, SIDES, type Pair, type Side } from '../../core/sides.ts';
import { ATTACK_DIE, INITIATIVE_DIE } from '../model.ts';
import { isOver as isDuelOver } from '../rules.ts';
import { habitsToTell, habitsKnown } from './habits.ts';
import { ROUNDS_REMEMBERED } from './model.ts';
import type { Position, TacticsAction, TacticsEvent, TacticsOptions, TacticsState, Throw } from './model.ts';
import { attacksOf, leaderOf, openStances, type Attack, type Stance } from './stances.ts';

interface TacticsTurn {
  state: TacticsState;
  events: TacticsEvent[];
}

export { isDuelOver };

export const winsNeeded = ({ bestOf }: Pick<Position, 'bestOf'>): number => (bestOf + 1) / 2;

export function isMatchOver(position: Position): boolean {
  return isDuelOver(position) && (position.bestOf === 1 || position.wins.includes(winsNeeded(position)));
}

/** The computer chooses once the person has, so that its choice is never stored where it could be looked up. */
export function legalActions(state: TacticsState): TacticsAction[] {
  if (isDuelOver(state)) return isMatchOver(state) ? [] : [{ type: 'next-duel' }];
  const waiting = SIDES.filter((side) => state.picks[side] === null);
  return (state.opponent === 'person' ? waiting : waiting.slice(0, 1)).flatMap((side) =>
    openStances(state.last, side).map((stance) => ({ type: 'pick', side, stance })),
  );
}

function startDuel(match: Omit<TacticsState, 'hp' | 'last' | 'picks' | 'dice' | 'taker'>): TacticsTurn {
  const hp = bothSides((side) => match.fighters[side].hp);
  const dice: TacticsState['dice'] = { initiative: null, throws: [null, null] };
  return {
    state: { ...match, hp, last: null, picks: [null, null], dice, taker: null },
    events: match.bestOf === 1 ? [] : [{ type: 'duel', duel: sum(match.wins) + 1, hp }],
  };
}

export function setup(options: TacticsOptions): TacticsTurn {
  return startDuel({ ...options, wins: [0, 0], round: 0, history: [] });
}

const d6Each = (dice: Dice): Pair<number> => bothSides(() => dice.roll(INITIATIVE_DIE));
const higherOf = (rolls: Pair<number>): Side => (rolls[1] > rolls[0] ? 1 : 0);

function rollAttack({ dice: count, isSure }: Attack, { hit, die }: Position['fighters'][0], dice: Dice): Throw {
  const roll = isSure ? null : dice.roll(ATTACK_DIE);
  const hits = roll === null || roll >= hit;
  return { roll, faces: hits ? Array.from({ length: count }, () => dice.roll(die)) : [] };
}

function fight(before: TacticsState, stances: Pair<Stance>, dice: Dice): TacticsTurn {
  const round = before.round + 1;
  const events: TacticsEvent[] = [{ type: 'reveal', round, stances }];
  const attacks = attacksOf(stances);
  const leader = leaderOf(stances);
  const initiative = leader === null && attacks[0] ? d6Each(dice) : null;
  if (initiative) events.push({ type: 'initiative', rolls: initiative });
  const isTied = initiative !== null && initiative[0] === initiative[1];
  const first = initiative ? higherOf(initiative) : (leader ?? 0);

  const hp: Pair<number> = [...before.hp];
  const throws: Pair<Throw | null> = [null, null];
  for (const side of [first, otherSide(first)]) {
    const attack = attacks[side];
    if (!attack || (hp[side] <= 0 && !isTied)) continue;
    const fighter = before.fighters[side];
    const { roll, faces } = rollAttack(attack, fighter, dice);
    const damage = sum(faces);
    throws[side] = { roll, faces };
    hp[otherSide(side)] -= damage;
    if (roll !== null) events.push({ type: 'aim', side, roll, needs: fighter.hit, hits: damage > 0 });
    if (damage > 0) events.push({ type: 'blow', side, stance: stances[side], faces, damage, hp: [...hp] });
  }
  const past = { opensDuel: before.last === null, hp: before.hp, stances };
  const history = [...before.history, past].slice(-ROUNDS_REMEMBERED);
  return {
    state: { ...before, round, hp, last: stances, picks: [null, null], history, dice: { initiative, throws } },
    events,
  };
}

/**
 * When both fall in a best of three, the dice say who gets up first. A double fall is then worth half a duel, as it is
 * in a single one, so the same play is best in both.
 */
function rollOff(dice: Dice): Pair<number>[] {
  const rolls = d6Each(dice);
  return rolls[0] === rolls[1] ? [rolls, ...rollOff(dice)] : [rolls];
}

function closeDuel({ state: before, events }: TacticsTurn, dice: Dice): TacticsTurn {
  const { hp, bestOf } = before;
  const standing = SIDES.find((side) => hp[side] > 0) ?? null;
  const rollOffs = standing === null && bestOf > 1 ? rollOff(dice) : [];
  const deciding = rollOffs.at(-1);
  const taker = deciding ? higherOf(deciding) : standing;
  const wins = bothSides((side) => before.wins[side] + Number(side === taker));
  const state = { ...before, wins, taker, dice: { ...before.dice, initiative: deciding ?? before.dice.initiative } };
  const closing: TacticsEvent[] = rollOffs.map((rolls) => ({ type: 'roll-off', rolls }));
  closing.push({ type: 'duel-over', taker, wins, bestOf });
  if (state.opponent === 'reader' && isMatchOver(state))
    closing.push({ type: 'noticed', habits: habitsToTell(habitsKnown(state)) });
  return { state, events: [...events, ...closing] };
}

/** The first choice of a round has no event, so nothing of it reaches a screen or the log. */
export function act(state: TacticsState, action: TacticsAction, dice: Dice): TacticsTurn {
  if (action.type === 'next-duel') return startDuel(state);
  const picks = bothSides((side) => (side === action.side ? action.stance : state.picks[side]));
  const [first, second] = picks;
  if (first === null || second === null) return { state: { ...state, picks }, events: [] };
  const turn = fight(state, [first, second], dice);
  return isDuelOver(turn.state) ? closeDuel(turn, dice) : turn;
}
