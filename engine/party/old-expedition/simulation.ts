// Whole expeditions played by simple rules of thumb, to measure how hard the route is.
import { seededDice } from '../../core/dice.ts';
import { isStanding } from '../battle/field.ts';
import { expandFoes } from '../battle/foes.ts';
import type { BattleAction, BattleState, Hero, PotionAction } from '../battle/model.ts';
import { potionActions } from '../battle/potions.ts';
import { autoAction } from '../battle/rules.ts';
import { attackDie, type Character } from '../character.ts';
import { potionRange } from '../inventory.ts';
import { ORIGINAL_MONSTERS } from '../monsters/shipped.ts';
import { expedition } from './game.ts';
import type { ExpeditionAction, ExpeditionState } from './model.ts';
import { rules } from './rules.ts';

export interface Style {
  inBattle(battle: BattleState): BattleAction;
  atCamp(heroes: Hero[]): ExpeditionAction;
}

const missing = ({ now }: Hero): number => now.maxHp - now.hp;

function meanHealing(heroes: Hero[], { potion, user }: PotionAction): number {
  const { least, most } = potionRange(potion, heroes[user].now.class);
  return (least + most) / 2;
}

function best<T>(choices: T[], worth: (choice: T) => number): T | undefined {
  return choices.toSorted((a, b) => worth(b) - worth(a))[0];
}

/** Wakes the fallen if the potion is strong or few are left; otherwise strikes where a blow removes the most danger. */
function command(battle: BattleState): BattleAction {
  const { heroes, monsters, turn } = battle;
  if (turn === null) return autoAction(battle);
  const healing = (action: PotionAction): number => meanHealing(heroes, action);
  const wakings = potionActions(heroes, turn).filter((action) => !isStanding(heroes[action.target]));
  const waking = best(wakings, healing);
  if (waking && (healing(waking) > 5 || heroes.filter(isStanding).length <= 2)) return waking;

  const die = attackDie(heroes[turn].now);
  const worths = expandFoes(battle.foes).map(({ kind, hp }) => {
    const blowsNeeded = 1 + (2 * (hp - 1)) / die;
    return hp > 0 ? ((monsters[kind].die + 1) * (100 - monsters[kind].miss)) / blowsNeeded : 0;
  });
  return { type: 'attack', foe: worths.indexOf(Math.max(...worths)) };
}

/** Rests once a quarter of the party's health is gone; otherwise takes the offer at `otherwise`. */
function chooseReward(heroes: Hero[], otherwise: number): ExpeditionAction {
  const lost = heroes.reduce((sum, hero) => sum + missing(hero) / hero.now.maxHp, 0) / heroes.length;
  return { type: 'reward', offer: lost > 0.25 ? 0 : otherwise };
}

/** Uses each potion that would not be wasted, counting on a rest if the party needs one, and restocks when low. */
function tendWounds(heroes: Hero[]): ExpeditionAction {
  const stock = heroes.flatMap(({ potions }) => Object.values(potions)).reduce((sum, count) => sum + count);
  const reward = chooseReward(heroes, stock < 3 * heroes.length ? 1 : 2);
  const rests = reward.type === 'reward' && reward.offer === 0;
  const need = (hero: Hero): number => missing(hero) - (rests ? hero.now.maxHp / 2 : 0);
  const useful = heroes
    .flatMap((_hero, user) => potionActions(heroes, user))
    .filter((action) => need(heroes[action.target]) >= meanHealing(heroes, action));
  return best(useful, (action) => need(heroes[action.target]) - meanHealing(heroes, action)) ?? reward;
}

export const STYLES = {
  automatic: { inBattle: autoAction, atCamp: (heroes) => chooseReward(heroes, 2) },
  'potions at camp': { inBattle: autoAction, atCamp: tendWounds },
  commanded: { inBattle: command, atCamp: tendWounds },
} satisfies Record<string, Style>;

/** Gives the last state. `watch` sees every one. */
export function playExpedition(
  party: Character[],
  style: Style,
  seed: number,
  watch?: (state: ExpeditionState) => void,
): ExpeditionState {
  const dice = seededDice(seed);
  let { state } = rules.setup({ members: [], party, monsters: ORIGINAL_MONSTERS }, dice);
  while (!expedition.outcome(state)) {
    watch?.(state);
    state = rules.act(state, state.camp ? style.atCamp(state.battle.heroes) : style.inBattle(state.battle), dice).state;
  }
  return state;
}
