// Expert against players that follow one mindless plan, each with a team that suits it. Teams are hidden.
import { seededDice } from '../../engine/core/dice.ts';
import { nextStep, openingStep } from '../../engine/core/match.ts';
import { bothSides, otherSide, type Side } from '../../engine/core/sides.ts';
import { ignoreProgress } from '../../engine/core/task.ts';
import { computerChoice } from '../../engine/pokemon/teams/computer/choose.ts';
import { hardestHit } from '../../engine/pokemon/teams/computer/normal.ts';
import type { Entrant, TeamAction, TeamState, Trainer } from '../../engine/pokemon/teams/model.ts';
import { READY_MADE } from '../../engine/pokemon/teams/ready-made.ts';
import { restore } from '../../engine/pokemon/teams/sim/battle.ts';
import { rules, snapshotIn } from '../../engine/pokemon/teams/sim/rules.ts';
import { trainersIn } from '../../engine/pokemon/teams/trainers.ts';
import { autoAction, chooser } from '../../engine/pokemon/teams/turn.ts';
import { percent, withInterval } from './figures.ts';
import { remembered } from './ledger.ts';

const MOST_WINS = 0.15;
const FIRST_SEED = 5001;

interface Script {
  /** The id of a ready-made team, and the species that leads it. */
  team: string;
  lead: string;
  /** The moves that it wants now, the most wanted first. With none of them at hand it hits hardest. */
  wants(own: Trainer, foe: Trainer): string[];
}

const has = ({ effects }: Trainer, id: string): boolean => effects.some((effect) => effect.id === id && effect.helps);
const healthOf = ({ team, active }: Trainer): number => team[active].hp / team[active].maxHp;
const isHealthy = ({ team, active }: Trainer): boolean => team[active].status === null;
const when = (holds: boolean, ...moves: string[]): string[] => (holds ? moves : []);

const sleepFor = (foe: Trainer): string[] =>
  when(
    isHealthy(foe) && foe.team.every(({ status }) => status !== 'slp'),
    'Lovely Kiss',
    'Sleep Powder',
    'Hypnosis',
    'Sing',
  );
const healingFor = (own: Trainer): string[] => when(healthOf(own) < 0.55, 'Recover', 'Soft-Boiled', 'Rest');

export const SCRIPTS: Record<string, Script> = {
  trapping: {
    team: 'trapping',
    lead: 'Victreebel',
    wants: (own, foe) => [...sleepFor(foe), ...when(!has(own, 'spe'), 'Agility'), 'Wrap', 'Clamp', 'Fire Spin'],
  },
  sleep: { team: 'ice', lead: 'Jynx', wants: (_, foe) => sleepFor(foe) },
  explosion: { team: 'explosions', lead: 'Gengar', wants: () => ['Explosion', 'Self-Destruct'] },
  amnesia: {
    team: 'paralysis',
    lead: 'Slowbro',
    wants: (own) => [...healingFor(own), ...when(own.team[own.active].stats.special < 750, 'Amnesia')],
  },
  stalling: {
    team: 'defence',
    lead: 'Chansey',
    wants: (own, foe) => [
      ...healingFor(own),
      ...when(!has(own, 'reflect'), 'Reflect'),
      ...when(isHealthy(foe), 'Thunder Wave'),
    ],
  },
};

export function scriptedChoice({ wants }: Script, state: TeamState, side: Side): TeamAction {
  const own = trainersIn(state)[side];
  const slots = wants(own, trainersIn(state)[otherSide(side)]).map((move) =>
    own.offers.findIndex(({ name, usable }) => usable && name === move),
  );
  const slot = slots.find((found) => found >= 0);
  return slot === undefined ? hardestHit(restore(snapshotIn(state)).sides[side], false) : { type: 'move', slot };
}

/** Whether the script wins. Expert has a ladder team, and the sides swap from one battle to the next. */
function play(script: Script, battle: number): boolean {
  const scripted = battle % 2 === 0 ? 0 : 1;
  const members = READY_MADE.find(({ id }) => id === script.team)?.members ?? [];
  const team = members.toSorted((a, b) => Number(b.species === script.lead) - Number(a.species === script.lead));
  const sides = bothSides((side): Entrant =>
    side === scripted
      ? { name: 'Script', player: 'normal', team }
      : { name: 'Expert', player: 'expert', team: 'ladder' },
  );
  const dice = seededDice(~(FIRST_SEED + battle));
  let step = openingStep(rules, { sides, hidden: true }, FIRST_SEED + battle);
  while (!step.state.result) {
    const { state } = step;
    const action =
      autoAction(state, dice) ??
      (chooser(state) === scripted
        ? scriptedChoice(script, state, scripted)
        : computerChoice(state, dice, ignoreProgress));
    step = nextStep(rules, step, action);
  }
  return step.state.result.winner === scripted;
}

export async function measureScripted(battles: number): Promise<boolean> {
  let isMet = true;
  for (const [name, script] of Object.entries(SCRIPTS)) {
    let wins = 0;
    for (let battle = 0; battle < battles; battle++)
      wins += Number(await remembered(`scripted ${name}, ${battle}`, () => play(script, battle)));
    console.log(`The ${name} script wins ${withInterval(wins, battles)}; target at most ${percent(MOST_WINS)}`);
    isMet &&= wins / battles <= MOST_WINS;
  }
  return isMet;
}
