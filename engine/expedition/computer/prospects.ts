// A quick estimate of what the heroes who have yet to act can make of a set of dice, each taken alone.
import { PARTY_SIZE } from '../content/numbers.ts';
import { endRound } from '../fight/enemy-turn.ts';
import { fieldOf } from '../fight/field.ts';
import { NOBODY, TURN, type Fight, type Placing, type HeroAction } from '../fight/model.ts';
import { addPlacings, play } from '../fight/plays.ts';
import { score, type Outlook } from './score.ts';

/** A set of dice as one number: three bits hold the count of each face. */
export type Hand = number;
const one = (face: number): Hand => 1 << (3 * face - 3);
const countIn = (hand: Hand, face: number): number => (hand >> (3 * face - 3)) & 7;

const withDie = (hand: Hand, face: number): Hand => (face > 0 && countIn(hand, face) < 7 ? hand + one(face) : hand);

/** The heroes' own dice are left out. */
export function handOf({ dice, owners }: Pick<Fight, 'dice' | 'owners'>): Hand {
  let hand = 0;
  for (let die = owners.length; die < dice.length; die++) hand = withDie(hand, dice[die]);
  return hand;
}

/** The heroes who still have their turn, as bits. */
export function waitingIn({ units }: Fight): number {
  let waiting = 0;
  for (let hero = 0; hero < PARTY_SIZE; hero++)
    if (units[hero].hp > 0 && (units[hero].used & TURN) === 0) waiting |= 1 << hero;
  return waiting;
}

/** The worth of ending the round, after a play if one is given. */
export function worthOf(fight: Fight, outlook: Outlook, chosen?: HeroAction): number {
  const field = fieldOf(outlook.setting, fight);
  if (chosen) play(field, chosen);
  endRound(field);
  return score(field.fight, outlook);
}

export class Prospects {
  /** The most that a hero gains with one die or with a pair, at `hero * 7 + face`. */
  private readonly singles: number[] = Array(PARTY_SIZE * 7).fill(0);
  private readonly pairs: number[] = Array(PARTY_SIZE * 7).fill(0);
  private readonly known = new Map<number, number>();
  private readonly faces: number[];

  constructor(fight: Fight, outlook: Outlook) {
    this.faces = outlook.setting.kit.faces;
    const waiting = waitingIn(fight);
    const { setting } = outlook;
    const trial = { ...fight, dice: [1, 1], owners: [] };
    const base = worthOf(trial, outlook);
    // Each skill keeps to the target that suits its highest face, which halves the work.
    const targets: number[] = Array(PARTY_SIZE * 7).fill(NOBODY);
    for (let face = 6; face > 0; face--) {
      trial.dice.fill(face);
      const placings: Placing[] = [];
      for (let hero = 0; hero < PARTY_SIZE; hero++)
        if (waiting & (1 << hero)) addPlacings(placings, setting, trial, hero, 0);
      const settled = targets.slice();
      const most: number[] = Array(targets.length).fill(-Infinity);
      for (const placing of placings) {
        const { hero, slot, target } = placing;
        const { quick, pair } = setting.kit.skills[hero][slot];
        const skill = hero * 7 + slot;
        if (quick || (settled[skill] !== NOBODY && settled[skill] !== target)) continue;
        const gain = worthOf(trial, outlook, placing) - base;
        const gains = pair ? this.pairs : this.singles;
        gains[hero * 7 + face] = Math.max(gains[hero * 7 + face], gain);
        if (gain <= most[skill]) continue;
        most[skill] = gain;
        targets[skill] = target;
      }
    }
  }

  /** The gain from sharing out a hand in the best way. */
  of(waiting: number, hand: Hand): number {
    if (waiting === 0 || hand === 0) return 0;
    const key = hand * 16 + waiting;
    let best = this.known.get(key);
    if (best !== undefined) return best;
    const hero = 31 - Math.clz32(waiting);
    const others = waiting ^ (1 << hero);
    best = this.of(others, hand);
    for (let face = 1; face <= 6; face++) {
      const held = countIn(hand, face);
      const single = this.singles[hero * 7 + face];
      const pair = this.pairs[hero * 7 + face];
      if (held > 0 && single > 0) best = Math.max(best, single + this.of(others, hand - one(face)));
      if (held > 1 && pair > 0) best = Math.max(best, pair + this.of(others, hand - 2 * one(face)));
    }
    this.known.set(key, best);
    return best;
  }

  /** The mean gain when `rolls` new dice join a hand. */
  afterRolling(waiting: number, hand: Hand, rolls: number): number {
    if (rolls === 0) return this.of(waiting, hand);
    const key = (rolls << 22) + hand * 16 + waiting;
    let mean = this.known.get(key);
    if (mean !== undefined) return mean;
    mean = 0;
    for (const face of this.faces) mean += this.afterRolling(waiting, withDie(hand, face), rolls - 1) / 6;
    this.known.set(key, mean);
    return mean;
  }
}
