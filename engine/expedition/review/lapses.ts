// The rounds and picks that were clearly worse than the expert's.
import type { Played } from '../../core/game.ts';
import { mean } from '../../core/numbers.ts';
import { adviceOnOffers, adviceOnRound, nameChoice, THOROUGH } from '../computer/advice.ts';
import { outlookAt } from '../computer/outlook.ts';
import { EXPERT } from '../computer/players.ts';
import { appraise, leadInHealth, type Appraisal } from '../computer/road.ts';
import { planRound } from '../computer/search.ts';
import { titleOf } from '../describe.ts';
import type { Fight, RoundAction } from '../fight/model.ts';
import type { Choice, Run } from '../model.ts';
import { isSearch } from '../road/gains.ts';
import type { Offer } from '../road/model.ts';
import type { ExpeditionTypes, Lapse } from '../types.ts';
import { isClear, playTrials, roundWorth } from './trials.ts';

export type RunStep = Played<ExpeditionTypes>;

/** A choice that a first, short search finds worse by `health`. A longer one confirms it, or gives null. */
export interface Suspect {
  health: number;
  confirm(): Lapse | null;
}

/** In health. Anything less is not worth a player's time. */
export const LEAST_LAPSE = 3;
const TRIALS = { count: 24, width: 1 };

/** `played` is all that was done from one roll up to the next. */
function suspectRound(run: Run, rolled: Fight, played: RoundAction[], revision: number): Suspect {
  const { actions } = planRound(rolled, outlookAt(run), EXPERT.width);
  return {
    health: roundWorth(run, rolled, actions) - roundWorth(run, rolled, played),
    confirm() {
      const own = playTrials(run, rolled, played, TRIALS);
      const losses = playTrials(run, rolled, actions, TRIALS).map((health, trial) => health - own[trial]);
      if (!isClear(losses)) return null;
      return {
        revision,
        title: `Fight ${run.fights.length + 1}, round ${rolled.round}`,
        health: mean(losses),
        played: adviceOnRound(run, rolled, played)
          .steps.map(({ text }) => text)
          .join('; '),
        better: adviceOnRound(run, rolled, actions, played),
      };
    },
  };
}

/** `later` is what was also bought from the same trader. */
function suspectPick(
  run: Run,
  title: string,
  offers: Offer[],
  taken: Choice,
  later: Offer[],
  revision: number,
): Suspect {
  const bought = later.map((offer) => JSON.stringify(offer));
  const weigh = (seed: number, rounds: number): { ranked: Appraisal[]; health: number; losses: number[] } => {
    const ranked = appraise(run, offers, seed, rounds).filter(
      ({ action }) => !bought.includes(JSON.stringify(offers[action.offer])),
    );
    const [best] = ranked;
    const own = ranked.find(({ action }) => action.offer === taken.offer && action.way === taken.way) ?? best;
    const losses = best.trials.map((worth, round) => worth - own.trials[round]);
    return { ranked, health: leadInHealth(mean(losses), offers[best.action.offer], offers[taken.offer]), losses };
  };
  return {
    health: weigh(0, EXPERT.sparringRounds).health,
    confirm() {
      const { ranked, health, losses } = weigh(EXPERT.sparringRounds, THOROUGH.sparringRounds);
      if (!isClear(losses)) return null;
      return {
        revision,
        title,
        health,
        played: nameChoice(run, offers, taken),
        better: adviceOnOffers(run, offers, ranked),
      };
    },
  };
}

function boughtFrom(steps: RunStep[], revision: number): Offer[] {
  const { scene } = steps[revision].state;
  const action = steps.at(revision + 1)?.action;
  if (scene.type !== 'choice' || scene.place !== 'trader' || action?.type !== 'choose') return [];
  const offer = scene.offers[action.offer];
  return offer.gains.length > 0 ? [offer, ...boughtFrom(steps, revision + 1)] : [];
}

/** Looks at what the step after `revision` completes, if it completes a pick or the play of one roll. */
export function suspectAt(steps: RunStep[], revision: number): Suspect | null {
  const { state: run } = steps[revision];
  const { action, state: next } = steps[revision + 1];
  const { scene } = run;
  if (action?.type === 'choose' && scene.type === 'choice') {
    // What a search turns up is not known beforehand.
    if (isSearch(scene.offers[action.offer])) return null;
    const title = scene.place === 'spoils' ? `The spoils of fight ${run.fights.length}` : titleOf(scene.place);
    return suspectPick(run, title, scene.offers, action, boughtFrom(steps, revision + 1), revision);
  }
  if (!action || scene.type !== 'fight' || scene.delegated) return null;
  if (action.type === 'travel' || action.type === 'choose' || action.type === 'undo' || action.type === 'delegate')
    return null;
  // Health is worth nothing once the run is won.
  if (next.scene.type === 'end' && next.scene.won) return null;
  if (next.scene.type === 'fight' && next.scene.plays.length > 0) return null;
  const rolledAt = steps.findLastIndex(
    ({ state, action }, index) =>
      index <= revision && state.scene.type === 'fight' && state.scene.plays.length === 0 && action?.type !== 'undo',
  );
  return suspectRound(run, scene.rolled, [...scene.plays, action], rolledAt);
}
