// Measures a party by single rounds against the enemies of the later regions. Like seeds give like rounds.
import { pick, seededDice } from '../../core/dice.ts';
import { sumBy } from '../../core/numbers.ts';
import { idsOf, isLasting, LASTING } from '../content/effects.ts';
import { PARTY_SIZE, POTION_HEALS } from '../content/numbers.ts';
import { perform } from '../fight/effects.ts';
import { NOBODY } from '../fight/model.ts';
import { fieldOf, settingOf } from '../fight/field.ts';
import type { Kit } from '../fight/kit.ts';
import { newFight, startRound } from '../fight/round.ts';
import { drawMap } from '../road/map.ts';
import type { Party } from '../road/model.ts';
import { paceIn } from './outlook.ts';
import { bestLine } from './search.ts';

/** The fights of a few maps of the later regions. These seeds leave no enemy out. */
const LINES = Array.from({ length: 8 }, (_, map) => drawMap(map << 20, 1 + (map % 2)))
  .flat(2)
  .map(({ enemies }) => enemies)
  .filter(({ length }) => length > 0);
const ROUNDS_IN_FIGHT = 4;
/** Every party spars at the same health, so that only its abilities and relics differ. */
const BODY = { hp: 13, max: 18, ownDie: false };
/** In health a round, for what one round without a reroll or a potion cannot show. */
const UNSEEN = {
  rerolls: 1.6,
  potion: 0.2,
  keeps: 1.2,
  refill: 0.25 * POTION_HEALS,
  gold: 0.012,
  fury: -0.3,
  ownDie: 1.4,
};
/** The share of healing after a fight that finds a wound. */
const USEFUL_HEALING = 0.75;
/** In health a round, for each point of damage that a reroll deals to every enemy. */
const DAMAGE_ON_REROLL = 1.2;

function unseenWorth({ heroes }: Party, { bonus, moments }: Kit): number {
  const reach = ({ effect }: Kit['moments']['victory'][number]): number =>
    effect.amount * (effect.to === 'party' ? PARTY_SIZE : 1);
  const { ownDie, ...bonuses } = UNSEEN;
  return (
    (USEFUL_HEALING * sumBy(moments.victory, reach)) / ROUNDS_IN_FIGHT +
    DAMAGE_ON_REROLL * sumBy(moments.reroll, ({ effect }) => (effect.kind === 'damage' ? effect.amount : 0)) +
    ownDie * heroes.filter((hero) => hero.ownDie).length +
    sumBy(idsOf(bonuses), (kind) => bonuses[kind] * bonus[kind])
  );
}

/** The worth of each of `rounds` rounds. */
export function spar(party: Party, seed: number, rounds: number): number[] {
  const setting = settingOf(party, { tier: 1, region: 1 });
  const outlook = { setting, potion: 0, pace: paceIn(1) };
  const unseen = unseenWorth(party, setting.kit);
  const { moments, lasts } = setting.kit;
  const enduring = moments.fightStart.filter(
    ({ owner, effect: { kind } }) =>
      owner === NOBODY && isLasting(kind) && (LASTING[kind].ends === 'fight' || lasts.includes(kind)),
  );
  return Array.from({ length: rounds }, (_, round) => {
    const dice = seededDice(seed + round);
    const field = fieldOf(setting, newFight(setting, Array(PARTY_SIZE).fill(BODY), pick(dice, LINES), 0));
    // One round in four opens a fight; the rest find its enemies more and more worn down.
    const age = (field.fight.round = round % ROUNDS_IN_FIGHT);
    for (const enemy of field.fight.units.slice(PARTY_SIZE)) {
      enemy.hp = Math.ceil(enemy.hp * (1 - 0.25 * age * dice.fraction()));
      enemy.moves += age;
    }
    // What the start of the fight gave for good is still there.
    for (const { effect } of age > 0 ? enduring : []) perform(field, effect, NOBODY, NOBODY);
    startRound(field, dice);
    return bestLine(field.fight, outlook, 1).worth + unseen;
  });
}
