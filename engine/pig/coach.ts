import { bestBy } from '../core/numbers.ts';
import { capitalize, plural } from '../core/words.ts';
import type { PastChoice } from './head-start/model.ts';
import type { PigAction, Standing } from './model.ts';
import type { Solution } from './solver/solution.ts';
import type { TurnChances } from './solver/turn-chances.ts';

/** Chances are the mover's. */
export interface Advice {
  best: PigAction['type'];
  winIfRoll: number;
  /** Null before the turn's first roll. */
  winIfHold: number | null;
  /** False with more than two players. */
  exact: boolean;
  /** What to do, as in "keep rolling to 21". */
  instead: string;
  /** Why, in a sentence. */
  reason: string;
}

export interface TurnVerdict extends PastChoice {
  advice: Advice;
  /** As a share of a win. */
  cost: number;
}

/** Chances that differ by this share of themselves are as good as equal. */
const CLOSE = 0.002;
/** A lead that changes how to play. */
const CLEAR_LEAD = 10;
/** About what one good turn makes. */
const ONE_TURN = 25;

const rivalIn = ({ opponents }: Standing): string => (opponents.length > 1 ? 'your strongest rival' : 'your opponent');

function whyRoll(turn: TurnChances, standing: Standing): string {
  const { dice, goal, score, opponents, turnTotal } = standing;
  const leader = Math.max(...opponents);
  const needed = goal - score - turnTotal;
  const theyNeed = goal - leader;
  const target = turn.nextHold(turnTotal);
  const behind = leader - score - turnTotal;
  const { gain, loss } = stakes(turn, standing);

  if (turnTotal === 0) return 'every turn starts with a roll';
  if (score + target >= goal) {
    if (needed <= 6 * dice + 6) return `you need only ${plural(needed, 'more point')}, which one turn can bring`;
    if (theyNeed <= ONE_TURN + 10)
      return `${rivalIn(standing)} needs only ${plural(theyNeed, 'point')}, so you may get no other turn`;
    return `the goal is only ${needed} points away`;
  }
  if (theyNeed <= ONE_TURN)
    return `${rivalIn(standing)} needs only ${plural(theyNeed, 'point')}, so it is time to be brave`;
  if (behind >= CLEAR_LEAD) return `holding would leave you ${behind} points behind, so it is time to be brave`;
  if (loss >= gain - 0.05)
    return `holding would leave ${needed} to make, and a little more now could save you a whole turn`;
  if (score - leader >= CLEAR_LEAD)
    return `even ${score - leader} points ahead, ${turnTotal} is too little to end a turn on`;
  return `with only ${plural(turnTotal, 'point')} to lose, a roll is well worth the risk`;
}

/** What one more throw adds and takes away, on average. A die that shows no 1 averages 4. */
function stakes(
  { odds: { risk, wipeShare } }: TurnChances,
  { dice, score, turnTotal }: Standing,
): { gain: number; loss: number } {
  return { gain: (1 - risk) * 4 * dice, loss: risk * (turnTotal + wipeShare * score) };
}

function whyHold(turn: TurnChances, standing: Standing): string {
  const { goal, score, opponents, turnTotal } = standing;
  const leader = Math.max(...opponents);
  const needed = goal - score - turnTotal;
  const lead = score + turnTotal - leader;
  const { gain, loss } = stakes(turn, standing);

  if (needed <= 0) return 'holding reaches the goal and wins the game';
  if (needed <= ONE_TURN && goal - leader > ONE_TURN)
    return `banking leaves you only ${needed} to make, and ${rivalIn(standing)} still needs ${goal - leader}`;
  if (lead >= CLEAR_LEAD) return `banking puts you ${lead} points ahead, a lead that is too good to lose to a 1`;
  if (lead <= -CLEAR_LEAD) return `you stay ${-lead} points behind, but ${turnTotal} is too much to lose to a 1`;
  return loss > gain + 0.05
    ? `a 1 would take all ${turnTotal} points, and one more roll adds too little to be worth that`
    : `banking ${turnTotal} leaves ${needed} to make, and a little more would not save you a turn`;
}

function planToRoll(turn: TurnChances, { goal, score, turnTotal }: Standing): string {
  const target = turn.nextHold(turnTotal);
  if (score + target >= goal) return 'keep rolling until you can win';
  return target === turnTotal + turn.odds.lowest ? 'roll once more' : `keep rolling to ${target}`;
}

export function advise(solution: Solution, standing: Standing): Advice {
  const { turnTotal, opponents } = standing;
  const turn = solution.turn(standing);
  const holds = turn.shouldHold(turnTotal);
  const winIfRoll = turn.ifRoll(turnTotal);
  const winIfHold = turnTotal === 0 ? null : turn.ifHold(turnTotal);
  const reason = (holds ? whyHold : whyRoll)(turn, standing);
  const isClose = winIfHold !== null && winIfHold < 1 && Math.abs(winIfRoll - winIfHold) < CLOSE * winIfRoll;
  return {
    best: holds ? 'hold' : 'roll',
    winIfRoll,
    winIfHold,
    exact: opponents.length === 1,
    instead: holds ? 'hold and bank it' : planToRoll(turn, standing),
    reason: isClose ? `It is almost a toss-up, but ${reason}.` : `${capitalize(reason)}.`,
  };
}

export function judgeTurn(adviceOn: (choice: PastChoice) => Advice, choices: PastChoice[]): TurnVerdict {
  const verdicts = choices.map((choice) => {
    const advice = adviceOn(choice);
    const isBest = choice.held === (advice.best === 'hold');
    return { ...choice, advice, cost: isBest ? 0 : Math.abs(advice.winIfRoll - (advice.winIfHold ?? 0)) };
  });
  return bestBy(verdicts.toReversed(), ({ cost }) => cost);
}
