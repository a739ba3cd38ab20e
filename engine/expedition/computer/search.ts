// The expert's search of one round. It is given a fight, and never the run's dice.
import { PARTY_SIZE } from '../content/numbers.ts';
import { endRound } from '../fight/enemy-turn.ts';
import { commonDice, fieldOf, isOver } from '../fight/field.ts';
import type { Fight, Placing, HeroAction, RoundAction } from '../fight/model.ts';
import { placingsOf, play, playsOf } from '../fight/plays.ts';
import { handOf, Prospects, waitingIn, worthOf } from './prospects.ts';
import { score, type Outlook } from './score.ts';

export interface Line {
  plays: HeroAction[];
  /** Of ending the round after these plays. */
  worth: number;
}

interface Node extends Line {
  fight: Fight;
}

interface Candidate {
  parent: Node;
  chosen: HeroAction;
  worth: number;
  /** Its worth, and what the heroes and dice that are left should add. */
  promise: number;
}

/** Estimates made hero by hero count some gains twice. */
const TRUST = 0.85;
/** What a mark should add for each hero who has yet to strike. */
const MARK = 0.45;
/** A reroll must promise this much more than the dice in hand. */
const LEAST_GAIN = 0.15;
/** So much of a line's gain beyond the estimate may be had again with other dice. */
const LUCKY_FIT = 2;

const heroesIn = (waiting: number): number =>
  (waiting & 1) + ((waiting >> 1) & 1) + ((waiting >> 2) & 1) + (waiting >> 3);

function marksIn({ units }: Fight): number {
  let most = 0;
  for (let index = PARTY_SIZE; index < units.length; index++) most = Math.max(most, units[index].mark);
  return most;
}

/** A beam search for the best way to place the dice as they lie. */
export function bestLine(
  start: Fight,
  outlook: Outlook,
  width: number,
  prospects = new Prospects(start, outlook),
): Line {
  const { setting } = outlook;
  let beam: Node[] = [{ fight: start, plays: [], worth: worthOf(start, outlook) }];
  let best: Line = beam[0];
  while (beam.length > 0) {
    const kept: Candidate[] = [];
    for (const parent of beam) {
      for (const chosen of playsOf(setting, parent.fight, true)) {
        const field = fieldOf(setting, parent.fight);
        const { fight } = field;
        play(field, chosen);
        const isDone = isOver(fight);
        const waiting = waitingIn(fight);
        const ahead = TRUST * prospects.of(waiting, handOf(fight)) + MARK * marksIn(fight) * heroesIn(waiting);
        endRound(field);
        const worth = score(fight, outlook);
        if (worth > best.worth + 1e-9) best = { plays: [...parent.plays, chosen], worth };
        const promise = worth + ahead;
        if (isDone || (kept.length === width && promise <= kept[width - 1].promise)) continue;
        // Equal promise means the same plays in another order.
        const place = kept.findIndex((other) => other.promise < promise + 1e-9);
        if (place >= 0 && kept[place].promise > promise - 1e-9) continue;
        kept.splice(place < 0 ? kept.length : place, 0, { parent, chosen, worth, promise });
        if (kept.length > width) kept.pop();
      }
    }
    beam = kept.map(({ parent, chosen, worth }) => {
      const field = fieldOf(setting, parent.fight);
      play(field, chosen);
      return { fight: field.fight, plays: [...parent.plays, chosen], worth };
    });
  }
  return best;
}

/** The dice that are best rolled again, by the estimate, and what that should gain. */
function bestReroll(fight: Fight, prospects: Prospects): { dice: number[]; gain: number } {
  const waiting = waitingIn(fight);
  const tray = commonDice(fight);
  let best = { dice: tray, gain: -Infinity };
  for (let set = 1; set < 1 << tray.length; set++) {
    const dice = tray.filter((_die, bit) => set & (1 << bit));
    const hand = handOf({ owners: fight.owners, dice: fight.dice.map((face, die) => (dice.includes(die) ? 0 : face)) });
    const gain = prospects.afterRolling(waiting, hand, dice.length);
    if (gain > best.gain) best = { dice, gain };
  }
  return best;
}

/** Null if one of the placings is not legal by then, or if they end the fight. */
function afterPlacings(start: Fight, outlook: Outlook, placings: Placing[]): Node | null {
  const field = fieldOf(outlook.setting, start);
  for (const chosen of placings) {
    const isLegal = placingsOf(outlook.setting, field.fight).some(
      ({ die, hero, slot, target }) =>
        die === chosen.die && hero === chosen.hero && slot === chosen.slot && target === chosen.target,
    );
    if (!isLegal) return null;
    play(field, chosen);
  }
  return isOver(field.fight) ? null : { fight: field.fight, plays: placings, worth: worthOf(field.fight, outlook) };
}

export interface Plan {
  /** Up to a reroll, the end of the round or the end of the fight. */
  actions: RoundAction[];
  /** The best that the dice allow as they lie. */
  line: Line;
}

/**
 * Weighs the dice as they lie against rerolling: for any one hero once the others have played, which is worked out
 * exactly, and for several at once, which is estimated.
 */
export function planRound(fight: Fight, outlook: Outlook, width: number): Plan {
  const prospects = new Prospects(fight, outlook);
  const line = bestLine(fight, outlook, width, prospects);
  const played = fieldOf(outlook.setting, fight);
  for (const chosen of line.plays) play(played, chosen);
  const isFinished = isOver(played.fight);
  let actions: RoundAction[] = isFinished ? line.plays : [...line.plays, { type: 'end' }];
  if (fight.rerolls === 0 || isFinished || handOf(fight) === 0) return { actions, line };

  let most = LEAST_GAIN;
  const consider = (gain: number, plays: HeroAction[], dice: number[]): void => {
    if (gain <= most || dice.length === 0) return;
    most = gain;
    actions = [...plays, { type: 'reroll', dice }];
  };
  const open = bestReroll(fight, prospects);
  // What the line gains beyond the estimate comes of dice that work together, and a reroll may break them up.
  const asTheyLie = Math.max(
    prospects.of(waitingIn(fight), handOf(fight)),
    line.worth - worthOf(fight, outlook) - LUCKY_FIT,
  );
  consider(TRUST * (open.gain - asTheyLie), [], open.dice);
  const placings = line.plays.filter((chosen) => chosen.type === 'place');
  const unaided = afterPlacings(fight, outlook, placings)?.worth ?? line.worth;
  for (const left of width > 1 ? placings : []) {
    const others = placings.filter((placing) => placing !== left);
    const rest = afterPlacings(fight, outlook, others);
    if (!rest) continue;
    const { dice, gain } = bestReroll(rest.fight, new Prospects(rest.fight, outlook));
    consider(rest.worth + gain - unaided, rest.plays, dice);
  }
  return { actions, line };
}
