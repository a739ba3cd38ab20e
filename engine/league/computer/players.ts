// The two computer players by which the League is measured.
import { pick, type Dice } from '../../core/dice.ts';
import { bestBy, sumBy } from '../../core/numbers.ts';
import type { Style } from '../../pokemon/teams/trial/players.ts';
import { ROAD } from '../content/road.ts';
import { goodParty, promiseOf, ranked } from '../estimate.ts';
import { takersOf } from '../gifts.ts';
import { largestParty } from '../members.ts';
import type { Run, RunAction } from '../model.ts';
import { stopOf } from '../progress.ts';
import { act, shuffled } from '../rules.ts';

export interface Player {
  /** In the phases `recruit` and `gift`. */
  take(run: Run, dice: Dice): RunAction;
  party(run: Run, dice: Dice): number[];
  style: Style;
}

const takers = (run: Run, offer: number): number[] => takersOf(run.box, run.offers[offer], stopOf(run).level);

const hurried: Player = {
  take(run, dice) {
    const offer = dice.roll(run.offers.length) - 1;
    return run.phase === 'recruit'
      ? { type: 'recruit', offer }
      : { type: 'gift', offer, to: pick(dice, takers(run, offer)) };
  },
  party: (run, dice) => shuffled([...run.box.keys()], dice).slice(0, largestParty(run)),
  style: 'hardest',
};

/** How many battles ahead it weighs an offer, and the trials for each. */
const HORIZON = 3;
const OFFER_BATTLES = 8;
const PARTY_BATTLES = 24;

function outlook(run: Run): number {
  const ahead = [...ROAD.keys()].slice(run.stop, run.stop + HORIZON).map((stop) => ({ ...run, stop }));
  return sumBy(ahead, (then) => promiseOf(then, ranked(then).slice(0, largestParty(then)), OFFER_BATTLES));
}

/** Each gift is tried on the two best Pokémon that can use it. */
function giftChoices(run: Run): RunAction[] {
  const order = ranked(run);
  return [...run.offers.keys()].flatMap((offer) => {
    const able = takers(run, offer);
    const best = order.filter((place) => able.includes(place)).slice(0, 2);
    return best.map((to): RunAction => ({ type: 'gift', offer, to }));
  });
}

const careful: Player = {
  take(run) {
    const recruits = run.offers.map((_, offer): RunAction => ({ type: 'recruit', offer }));
    return bestBy(run.phase === 'recruit' ? recruits : giftChoices(run), (action) => outlook(act(run, action)));
  },
  party: (run) => goodParty(run, PARTY_BATTLES),
  style: 250,
};

export const PLAYERS: Record<'hurried' | 'careful', Player> = { hurried, careful };
