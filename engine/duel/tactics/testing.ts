// Scripted players, and matches between them and the computer through the real rules.
import { pick, seededDice, type Dice } from '../../core/dice.ts';
import type { Rules } from '../../core/game.ts';
import { nextStep, openingStep, type Step } from '../../core/match.ts';
import { drawWeighted } from '../../core/mixes.ts';
import { scoreOf } from '../../core/seats.ts';
import { ignoreProgress } from '../../core/task.ts';
import { roundGame } from './chances.ts';
import { computerStance, withoutSecrets } from './computer.ts';
import { tactics } from './game.ts';
import { countHabits, observe, type Observation } from './habits.ts';
import { USUAL_FIGHTER, type Opponent, type TacticsAction, type TacticsOptions, type TacticsState } from './model.ts';
import { openStances, type Stance } from './stances.ts';
import type { TacticsTypes } from './types.ts';

/** Plays the first fighter. */
export type Script = (state: TacticsState, dice: Dice) => Stance;

export const atRandom: Script = ({ last }, dice) => pick(dice, openStances(last, 0));

export const atBest: Script = (state, dice) => {
  const { open, mixes } = roundGame(state, ignoreProgress);
  return open[0][drawWeighted(dice, mixes[0])];
};

/** Uses the stance that it wants 8 times in 10, when that is open, and otherwise any other. */
function habit(wanted: (state: TacticsState) => Stance | null): Script {
  return (state, dice) => {
    const stance = wanted(state);
    const open = openStances(state.last, 0);
    const others = open.filter((other) => other !== stance);
    return stance && open.includes(stance) && dice.fraction() < 0.8 ? stance : pick(dice, others);
  };
}

const NEXT: Record<Stance, Stance> = { strike: 'feint', feint: 'heavy', heavy: 'guard', guard: 'strike' };
const wasHit = ({ last, hp, history }: TacticsState): boolean =>
  last !== null && hp[0] < history[history.length - 1].hp[0];

export const HABITS = {
  'Loves Heavy': habit(() => 'heavy'),
  'Follows a fixed order': habit(({ last }) => last && NEXT[last[0]]),
  'Guards after being hit': habit((state) => (wasHit(state) ? 'guard' : null)),
  "Copies the other's last stance": habit(({ last }) => last && last[1]),
};

export function optionsWith(changes: Partial<TacticsOptions> = {}): TacticsOptions {
  const fighters = ['Ada', 'Bo'].map((name) => ({ name, ...USUAL_FIGHTER }));
  return tactics.schemas.options.parse({ fighters, opponent: 'person', bestOf: 1, ...changes });
}

export function playMatch(options: TacticsOptions, script: Script, seed: number): Step<TacticsTypes>[] {
  const rules = tactics.rules as Rules<TacticsTypes>;
  const own = seededDice(~seed);
  const choose = (state: TacticsState): TacticsAction => {
    const [legal] = tactics.legalActions(state);
    if (legal.type !== 'pick') return legal;
    const stance = legal.side === 0 ? script(state, own) : computerStance(withoutSecrets(state), own, ignoreProgress);
    return { ...legal, stance };
  };
  const steps = [openingStep(rules, options, seed)];
  for (let last = steps[0]; !tactics.outcome(last.state); steps.push(last))
    last = nextStep(rules, last, choose(last.state));
  return steps;
}

/** The computer's score over duels seeded from 1 up. After every `evening` of them, the player is new to Reader. */
export function scoreAgainst(script: Script, opponent: Opponent, duels: number, evening = duels): number {
  let seen: Observation[] = [];
  let score = 0;
  for (let seed = 1; seed <= duels; seed++) {
    const steps = playMatch(optionsWith({ opponent, memory: countHabits(seen) }), script, seed);
    const { state } = steps[steps.length - 1];
    const outcome = tactics.outcome(state);
    score += outcome ? scoreOf(outcome, 1) : 0;
    seen = seed % evening === 0 || opponent !== 'reader' ? [] : [...seen, ...observe(state.history, 0)];
  }
  return score / duels;
}
