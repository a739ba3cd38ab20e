import { capitalize, plural } from '../core/words.ts';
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
  why: string;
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
  const [needed, theyNeed] = [goal - score - turnTotal, goal - leader];
  const target = turn.nextHold(turnTotal);
  const behind = leader - score - turnTotal;
  const { gain, loss } = stakes(turn, standing);

  if (score + target >= goal) {
    if (needed <= 6 * dice + 6) return `you need only ${plural(needed, 'more point')}, so try to finish in this turn`;
    if (theyNeed <= ONE_TURN + 10)
      return `${rivalIn(standing)} needs only ${plural(theyNeed, 'point')}, so you may get no other turn: go for all ${needed} that you need`;
    return `the goal is ${needed} points away, near enough to go for it in this turn`;
  }
  const plan = target === turnTotal + turn.odds.lowest ? 'one more roll is enough' : `keep going to ${target}`;
  if (theyNeed <= ONE_TURN)
    return `${rivalIn(standing)} needs only ${plural(theyNeed, 'point')}, so take more risk: ${plan}`;
  if (behind >= CLEAR_LEAD) return `holding would leave you ${behind} points behind, so take more risk: ${plan}`;
  if (loss >= gain - 0.05)
    return `holding would leave ${needed} to make, and a little more now could save you a whole turn: ${plan}`;
  if (score - leader >= CLEAR_LEAD && turnTotal > 0)
    return `even ${score - leader} points ahead, ${turnTotal} is too little to end a turn on: ${plan}`;
  return `on average a roll gains ${gain.toFixed(1)} points and loses only ${loss.toFixed(1)}: ${plan}`;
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
  const [needed, lead] = [goal - score - turnTotal, score + turnTotal - leader];
  const { gain, loss } = stakes(turn, standing);
  const danger = `a ${Math.round(100 * turn.odds.risk)}% chance of a 1`;

  if (needed <= 0) return 'holding reaches the goal and wins the game';
  if (needed <= ONE_TURN && goal - leader > ONE_TURN)
    return `banking leaves you only ${needed} to make, and ${rivalIn(standing)} still needs ${goal - leader}`;
  if (lead >= CLEAR_LEAD) return `banking puts you ${lead} points ahead, a lead that is too good to stake on ${danger}`;
  if (lead <= -CLEAR_LEAD) return `you stay ${-lead} points behind, but ${turnTotal} is too much to stake on ${danger}`;
  return loss > gain + 0.05
    ? `on average a roll loses ${loss.toFixed(1)} points and gains only ${gain.toFixed(1)}`
    : `banking ${turnTotal} leaves ${needed} to make, and a little more would not save you a turn`;
}

export function advise(solution: Solution, standing: Standing): Advice {
  const { turnTotal, opponents } = standing;
  const turn = solution.turn(standing);
  const holds = turn.shouldHold(turnTotal);
  const [winIfRoll, winIfHold] = [turn.ifRoll(turnTotal), turnTotal === 0 ? null : turn.ifHold(turnTotal)];
  const reason = (holds ? whyHold : whyRoll)(turn, standing);
  const isClose = winIfHold !== null && winIfHold < 1 && Math.abs(winIfRoll - winIfHold) < CLOSE * winIfRoll;
  return {
    best: holds ? 'hold' : 'roll',
    winIfRoll,
    winIfHold,
    exact: opponents.length === 1,
    why: isClose ? `It is almost a toss-up, but ${reason}.` : `${capitalize(reason)}.`,
  };
}
