// A run's chances fight by fight, and the rounds and picks that were clearly worse than the expert's.
import type { Played } from '../../core/game.ts';
import { mean, sumBy } from '../../core/numbers.ts';
import type { Decision, Point, Review } from '../../core/review-model.ts';
import { gradeOf } from '../../core/review.ts';
import type { Progress } from '../../core/task.ts';
import { capitalize } from '../../core/words.ts';
import { adviceOnOffers, adviceOnRound, nameOffer, THOROUGH } from '../computer/advice.ts';
import { outlookAt } from '../computer/outlook.ts';
import { EXPERT } from '../computer/players.ts';
import { appraise, leadInHealth } from '../computer/road.ts';
import { planRound } from '../computer/search.ts';
import { titleOf } from '../describe.ts';
import { settingAt } from '../fight-rules.ts';
import type { RoundAction } from '../fight/model.ts';
import type { ExpeditionAction, FightScene, Run } from '../model.ts';
import { healthOf } from '../road/gains.ts';
import { stopAt } from '../road/map.ts';
import type { FightKind } from '../road/model.ts';
import type { Advice, ExpeditionDetails, ExpeditionTypes, Lapse } from '../types.ts';
import { foeOf } from '../view/story.ts';
import { chanceOf } from './chance.ts';
import { isClear, playTrials, roundWorth } from './trials.ts';

type Step = Played<ExpeditionTypes>;
/** `chance` is after the better choice. */
type Finding = Omit<Lapse, 'revision'> & { chance: number };

/** In health, by the first and shorter search. Anything less is not looked into. */
const SUSPECT = { round: 2.5, pick: 2.5 };
const TRIALS = { chart: 12, decision: 32 };

const inWords = ({ steps }: Advice): string => steps.map(({ text }) => text).join('; ');

/** `played` is all that was done from one roll up to the next. */
function judgeRound(run: Run, { rolled }: FightScene, played: RoundAction[]): Finding | null {
  const { actions } = planRound(rolled, outlookAt(run), THOROUGH.width);
  if (roundWorth(run, rolled, actions) - roundWorth(run, rolled, played) < SUSPECT.round) return null;
  const [best, own] = [actions, played].map((tried) => playTrials(run, rolled, tried, TRIALS.decision));
  const costs = best.chances.map((chance, trial) => chance - own.chances[trial]);
  if (!isClear(costs)) return null;
  const [better, chosen] = [actions, played].map((tried) => adviceOnRound(settingAt(run), rolled, tried));
  return {
    title: `Fight ${run.fights.length + 1}, round ${rolled.round}`,
    chance: mean(best.chances),
    cost: mean(costs),
    health: mean(best.health) - mean(own.health),
    played: inWords(chosen),
    better,
  };
}

/** `later` is what was also bought from the same trader. */
function judgePick(run: Run, taken: number, later: string[]): Finding | null {
  if (run.scene.type !== 'choice') return null;
  const { offers, place } = run.scene;
  const weigh = (
    seed: number,
    rounds: number,
  ): { ranked: ReturnType<typeof appraise>; health: number; losses: number[] } => {
    const ranked = appraise(run, offers, seed, rounds).filter(
      ({ offer }) => !later.includes(nameOffer(run, offers[offer])),
    );
    const own = ranked.find(({ offer }) => offer === taken) ?? ranked[0];
    const losses = ranked[0].trials.map((worth, round) => worth - own.trials[round]);
    return { ranked, health: leadInHealth(mean(losses), offers[ranked[0].offer], offers[taken]), losses };
  };
  if (weigh(0, EXPERT.sparringRounds).health < SUSPECT.pick) return null;
  const { ranked, health, losses } = weigh(EXPERT.sparringRounds, THOROUGH.sparringRounds);
  if (!isClear(losses)) return null;
  const chance = chanceOf(run);
  return {
    title: place === 'spoils' ? `The spoils of fight ${run.fights.length}` : titleOf(place),
    chance,
    cost: chance - chanceOf(run, health),
    health,
    played: nameOffer(run, offers[taken]),
    better: adviceOnOffers(run, offers, ranked),
  };
}

function boughtLater(steps: Step[], revision: number): string[] {
  const { state } = steps[revision];
  const action = steps.at(revision + 1)?.action;
  if (state.scene.type !== 'choice' || action?.type !== 'choose') return [];
  const { gains } = state.scene.offers[action.offer];
  return gains.length > 0
    ? [nameOffer(state, state.scene.offers[action.offer]), ...boughtLater(steps, revision + 1)]
    : [];
}

/** Judges what the step after `revision` completes, if it completes a pick or the play of one roll. */
function judge(steps: Step[], revision: number): Finding | null {
  const { state: run } = steps[revision];
  const { action, state: next } = steps[revision + 1];
  const { scene } = run;
  if (action?.type === 'choose') return judgePick(run, action.offer, boughtLater(steps, revision + 1));
  if (!action || scene.type !== 'fight' || scene.delegated) return null;
  if (action.type === 'travel' || action.type === 'undo' || action.type === 'delegate') return null;
  const goesOn = next.scene.type === 'fight' && next.scene.plays.length > 0;
  return goesOn ? null : judgeRound(run, scene, [...scene.plays, action]);
}

function decisionOf(
  { revision, cost, played, better }: Lapse,
  chance: number,
  action: ExpeditionAction | null,
): Decision {
  const best = { action: better.steps[0].action, label: inWords(better), chance };
  const chosen = { action, label: played, chance: chance - cost };
  return { revision, side: 0, chosen, best, choices: [best, chosen], cost, grade: gradeOf(cost), reason: better.why };
}

function chanceAt(run: Run): number {
  const { scene } = run;
  if (scene.type === 'end') return Number(scene.won);
  return scene.type === 'fight' ? mean(playTrials(run, scene.fight, [], TRIALS.chart).chances) : chanceOf(run);
}

export function review(all: Step[], progress: Progress<Review>): Review<ExpeditionDetails> {
  const steps = all.filter(({ gaveUp }) => gaveUp === undefined);
  const { fights: records } = steps[steps.length - 1].state;
  const points: Point[] = [];
  const decisions: Decision[] = [];
  const details: ExpeditionDetails = { lapses: [], fights: [] };
  let [began, unplotted] = [0, 0];

  const soFar = (): Review<ExpeditionDetails> => {
    const opening = points[0].chance;
    const luck = sumBy(points, (point) => point.luck);
    const cost = sumBy(decisions, (decision) => decision.cost);
    const road = { opening: 1 - opening, luck: -luck, cost: 0 };
    return { exact: false, graded: true, points, decisions, players: [{ opening, luck, cost }, road], details };
  };
  const plot = (revision: number, label: string): void => {
    const chance = chanceAt(steps[revision].state);
    points.push({ revision, chance, luck: chance - (points.at(-1)?.chance ?? chance) + unplotted, label });
    unplotted = 0;
    progress(revision / steps.length, soFar());
  };

  steps.forEach(({ state: run, action }, revision) => {
    const { scene, fights, party } = run;
    const isLast = revision === steps.length - 1;
    const opensFight = scene.type === 'fight' && (revision === 0 || action?.type === 'travel');
    if (opensFight) {
      const health = healthOf(party.heroes);
      const foe = capitalize(foeOf({ ...stopAt(run), kind: stopAt(run).kind as FightKind }));
      details.fights.push({ revision, foe, health, lost: health - (records.at(fights.length)?.health ?? health) });
    }
    if (opensFight || revision === 0 || isLast)
      plot(revision, opensFight ? `Fight ${fights.length + 1}` : isLast ? 'End' : 'Start');
    if (scene.type !== 'fight' || (scene.plays.length === 0 && action?.type !== 'undo')) began = revision;
    progress(revision / steps.length);
    const found = isLast ? null : judge(steps, revision);
    if (!found) return;
    const { chance, ...rest } = found;
    const lapse = { ...rest, revision: began };
    details.lapses.push(lapse);
    decisions.push(decisionOf(lapse, chance, steps[began + 1].action));
    unplotted += lapse.cost;
  });
  return soFar();
}
