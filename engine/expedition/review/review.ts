// A run in health: each fight against the expert's result from the same start, and the few choices worth seeing.
import { mean } from '../../core/numbers.ts';
import type { Point, Review } from '../../core/review-model.ts';
import type { Progress } from '../../core/task.ts';
import { EXPERT } from '../computer/players.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import { settingAt } from '../fight-rules.ts';
import { potionStrength } from '../fight/plays.ts';
import type { Run } from '../model.ts';
import { fullHealthOf, healthOf } from '../road/gains.ts';
import type { ExpeditionDetails, GradedFight } from '../types.ts';
import { foeOf } from '../view/story.ts';
import { LEAST_LAPSE, suspectAt, type RunStep, type Suspect } from './lapses.ts';
import { playTrials } from './trials.ts';
import { gradeOf, verdictOn } from './verdict.ts';

const TRIALS = { count: 10, width: EXPERT.width };
const MOST_SUSPECTS = 8;
const MOST_LAPSES = 5;

function healthShare({ scene, party }: Run): number {
  const heroes = scene.type === 'fight' ? scene.fight.units.slice(0, PARTY_SIZE) : party.heroes;
  return healthOf(heroes) / fullHealthOf(heroes);
}

const opensFight = ({ state, action }: RunStep): boolean =>
  state.scene.type === 'fight' && (!action || action.type === 'travel');

/** A point for each round and each stop. */
function chartOf(steps: RunStep[]): Point[] {
  return steps.flatMap((step, revision) => {
    const { state, action } = step;
    const isEnd = revision === steps.length - 1;
    if (!isEnd && action && action.type !== 'end' && action.type !== 'travel' && state.scene.type === 'fight')
      return [];
    const label = opensFight(step)
      ? `Fight ${state.fights.length + 1}`
      : isEnd
        ? 'End'
        : revision === 0
          ? 'Start'
          : null;
    return [{ revision, chance: healthShare(state), luck: 0, ...(label && { label }) }];
  });
}

/** Null unless a fight opens here that was fought to its end. A potion counts as the health that it heals. */
function gradeFight(steps: RunStep[], revision: number): GradedFight | null {
  const run = steps[revision].state;
  const number = run.fights.length;
  const after = steps.find(({ state }) => state.fights.length > number)?.state;
  if (!opensFight(steps[revision]) || run.scene.type !== 'fight' || !after) return null;
  const { fight } = run.scene;
  const record = after.fights[number];
  const setting = settingAt(run);
  const refill = after.scene.type === 'end' ? 0 : setting.kit.bonus.refill;
  const drunk = fight.potions - (record.won ? after.party.pack.potions - refill : 0);
  const health = healthOf(fight.units.slice(0, PARTY_SIZE));
  const lost = health - record.health + potionStrength(setting) * drunk;
  const expert = Math.round(health - mean(playTrials(run, fight, [], TRIALS)));
  const grade = record.delegated ? 'delegated' : gradeOf(lost - expert);
  return { revision, number: number + 1, foe: foeOf(record), lost, expert, grade };
}

export function review(all: RunStep[], progress: Progress<Review>): Review<ExpeditionDetails> {
  const steps = all.filter(({ gaveUp }) => gaveUp === undefined);
  const details: ExpeditionDetails = { verdict: '', lapses: [], fights: [] };
  const unweighed = { opening: 0, luck: 0, cost: 0 };
  const points = chartOf(steps);
  const result: Review<ExpeditionDetails> = {
    measure: 'The party’s health',
    ...{ exact: true, graded: false, points, decisions: [], players: [unweighed, unweighed], details },
  };

  const suspects: Suspect[] = [];
  progress(0, result);
  for (let revision = 0; revision < steps.length - 1; revision++) {
    const graded = gradeFight(steps, revision);
    if (graded) details.fights.push(graded);
    progress(revision / (steps.length * 1.5), graded ? result : undefined);
    const suspect = suspectAt(steps, revision);
    if (suspect && suspect.health >= LEAST_LAPSE) suspects.push(suspect);
  }
  const worst = suspects.sort((a, b) => b.health - a.health).slice(0, MOST_SUSPECTS);
  details.lapses = worst
    .flatMap(({ confirm }, index) => {
      progress((2 + index / worst.length) / 3);
      return confirm() ?? [];
    })
    .filter(({ health }) => health >= LEAST_LAPSE)
    .sort((a, b) => b.health - a.health)
    .slice(0, MOST_LAPSES);
  details.verdict = verdictOn(details);
  return result;
}
