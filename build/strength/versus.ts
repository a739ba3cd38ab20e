// Today's Expert against that of a checkout. Every seed is played twice, so that each has each team once.
import { seededDice } from '../../engine/core/dice.ts';
import { nextStep, openingStep } from '../../engine/core/match.ts';
import { sumBy } from '../../engine/core/numbers.ts';
import { bothSides } from '../../engine/core/sides.ts';
import { ignoreProgress } from '../../engine/core/task.ts';
import { computerChoice } from '../../engine/pokemon/teams/computer/choose.ts';
import type { Entrant } from '../../engine/pokemon/teams/model.ts';
import { rules } from '../../engine/pokemon/teams/sim/rules.ts';
import { autoAction, chooser } from '../../engine/pokemon/teams/turn.ts';
import type { Checkout } from './checkout.ts';
import { cpuMs, percent, withInterval } from './figures.ts';
import { remembered } from './ledger.ts';

/** No fit, tuning or other measurement uses these. */
const FIRST_SEED = 7001;

interface Series {
  name: string;
  team: Entrant['team'];
  hidden: boolean;
  target: number;
}

const SERIES: Series[] = [
  { name: 'Ladder teams, hidden', team: 'ladder', hidden: true, target: 0.6 },
  { name: 'Random teams, open', team: null, hidden: false, target: 0.5 },
];

export interface Meeting {
  /** Null is a draw. */
  todayWon: boolean | null;
  /** The CPU time of the choices that each had to think about. */
  thinking: Record<'today' | 'other', { ms: number; choices: number }>;
}

/** Today's Expert is the first side in the even battles. */
export function meet(
  players: Record<'today' | 'other', typeof computerChoice>,
  { team, hidden }: Pick<Series, 'team' | 'hidden'>,
  battle: number,
): Meeting {
  const seed = FIRST_SEED + Math.floor(battle / 2);
  const today = battle % 2;
  const sides = bothSides((side): Entrant => ({ name: `Side ${side + 1}`, player: 'expert', team }));
  const thinking = { today: { ms: 0, choices: 0 }, other: { ms: 0, choices: 0 } };
  const dice = seededDice(~seed);
  let step = openingStep(rules, { sides, hidden }, seed);
  while (!step.state.result) {
    let action = autoAction(step.state, dice);
    if (!action) {
      const who = chooser(step.state) === today ? 'today' : 'other';
      const began = cpuMs();
      action = players[who](step.state, dice, ignoreProgress);
      thinking[who].ms += cpuMs() - began;
      thinking[who].choices++;
    }
    step = nextStep(rules, step, action);
  }
  const { winner } = step.state.result;
  return { todayWon: winner === null ? null : winner === today, thinking };
}

/** A draw is not a win. */
export async function measureVersus(checkout: Checkout, battles: number): Promise<boolean> {
  const players = { today: computerChoice, other: checkout.computerChoice };
  let isMet = true;
  for (const series of SERIES) {
    const met: Meeting[] = [];
    for (let battle = 0; battle < battles; battle++) {
      const key = `against ${checkout.folder}, ${series.name}, ${battle}`;
      met.push(await remembered(key, () => meet(players, series, battle)));
    }
    const wins = met.filter(({ todayWon }) => todayWon).length;
    const [today, other] = (['today', 'other'] as const).map(
      (who) => sumBy(met, ({ thinking }) => thinking[who].ms) / sumBy(met, ({ thinking }) => thinking[who].choices),
    );
    console.log(
      `${series.name}: today's Expert wins ${withInterval(wins, battles)}; target ${percent(series.target)}. ` +
        `It thinks for ${Math.round(today)} ms of CPU a choice, against ${Math.round(other)}.`,
    );
    isMet &&= wins / battles >= series.target && today <= other;
  }
  return isMet;
}
