import { seededDice } from '../../../core/dice.ts';
import type { Member } from '../team.ts';
import { playTrial } from './battle.ts';
import type { TrialBattle } from './model.ts';

/** Positions for each choice, which makes 200 battles of full teams take about a minute. */
const BUDGET = 350;

export interface TeamTest {
  team: Member[];
  rivals: Member[][];
  seed: number;
  /** Each member takes its turn to lead against each rival. Otherwise the first always does. */
  everyLead?: boolean;
}

/** The tested team is the first side. */
export interface TestBattle extends TrialBattle {
  /** An index into the rivals. */
  rival: number;
}

/**
 * A test's battles, without end, against each rival in turn. The rival, the lead's place and the dice of the nth battle
 * do not depend on the team, so two versions of a team can be compared battle by battle. The teams must be legal.
 */
export function* testBattles({ team, rivals, seed, everyLead = false }: TeamTest): Generator<TestBattle, never> {
  const seeds = seededDice(seed);
  for (let round = 0; ; round++) {
    for (const [rival, members] of rivals.entries()) {
      const lead = everyLead ? (round + rival) % team.length : 0;
      const battleSeed = seeds.roll(2 ** 31);
      yield { rival, ...playTrial({ teams: [team, members], styles: [BUDGET, BUDGET], leads: [lead, 0] }, battleSeed) };
    }
  }
}
