// Measures a party by single rounds against the enemies of the later regions. Like seeds give like rounds.
import { pick, seededDice } from '../../core/dice.ts';
import { sumBy } from '../../core/numbers.ts';
import { PARTY_SIZE, POTION_HEALS } from '../content/numbers.ts';
import { REGIONS } from '../content/regions.ts';
import { fieldOf, settingOf } from '../fight/field.ts';
import { newFight, startRound } from '../fight/round.ts';
import type { Party } from '../road/model.ts';
import { paceIn } from './outlook.ts';
import { bestLine } from './search.ts';

const LINES = REGIONS.slice(1).flatMap(({ fights, elites, bosses }) => [...fights, ...elites, ...bosses]);
const ROUNDS_IN_FIGHT = 4;
/** Every party spars at the same health, so that only its abilities and relics differ. */
const BODY = { hp: 13, max: 18 };
/** In health a round, for what one round without a reroll or a potion cannot show. */
const UNSEEN = { reroll: 1.6, potion: 0.8 / POTION_HEALS };

function unseenWorth({ bonus, moments }: ReturnType<typeof settingOf>['kit']): number {
  const healed = sumBy(moments.victory, ({ step }) => step.amount * (step.to === 'party' ? PARTY_SIZE : 1));
  return (0.75 * healed) / ROUNDS_IN_FIGHT + UNSEEN.reroll * bonus.rerolls + 2 * UNSEEN.potion * bonus.potion;
}

/** The worth of each of `rounds` rounds. */
export function spar(party: Party, seed: number, rounds: number): number[] {
  const setting = settingOf(party, { tier: 1, region: 1 });
  const outlook = { setting, potion: 0, pace: paceIn(1) };
  const unseen = unseenWorth(setting.kit);
  return Array.from({ length: rounds }, (_, round) => {
    const dice = seededDice(seed + round);
    const field = fieldOf(setting, newFight(setting, Array(PARTY_SIZE).fill(BODY), pick(dice, LINES), 0));
    // One round in four opens a fight; the rest find its enemies more and more worn down.
    const age = (field.fight.round = round % ROUNDS_IN_FIGHT);
    for (const enemy of field.fight.units.slice(PARTY_SIZE)) {
      enemy.hp = Math.ceil(enemy.hp * (1 - 0.25 * age * dice.fraction()));
      enemy.moves += age;
    }
    startRound(field, dice);
    return bestLine(field.fight, outlook, 1).worth + unseen;
  });
}
