import type { Dice } from '../../core/dice.ts';
import type { Rules, Turn } from '../../core/game.ts';
import { endingOf, onField } from '../battle/field.ts';
import { describeFoes } from '../battle/foes.ts';
import { enlist } from '../battle/heroes.ts';
import type { BattleAction, FoeRun, Hero } from '../battle/model.ts';
import { usePotion } from '../battle/potions.ts';
import * as battleRules from '../battle/rules.ts';
import { rest } from '../character.ts';
import type { Monsters } from '../monsters/model.ts';
import { planEncounter } from './encounters.ts';
import type { ExpeditionAction, ExpeditionOptions, ExpeditionState, Reward } from './model.ts';
import { drawOffers, grant } from './rewards.ts';
import { LAST_STOP } from './route.ts';
import type { ExpeditionTypes } from './types.ts';

type ExpeditionTurn = Turn<ExpeditionTypes>;

/** Sizing takes one draw from the match, as the seed of a generator of its own. */
function plan(heroes: Hero[], monsters: Monsters, stop: number, dice: Dice): FoeRun[] {
  return planEncounter(heroes, monsters, stop, Math.floor(dice.fraction() * 2 ** 32));
}

function meet(journal: ExpeditionState['journal'], heroes: Hero[], foes: FoeRun[], monsters: Monsters): ExpeditionTurn {
  return {
    state: { journal, battle: battleRules.newBattle('expedition', heroes, foes, monsters), camp: null },
    events: [{ type: 'encounter', stop: journal.length, foes: describeFoes(foes, monsters) }],
  };
}

function setup({ party, monsters }: ExpeditionOptions, dice: Dice): ExpeditionTurn {
  const heroes = party.map(rest).map(enlist);
  return meet([], heroes, plan(heroes, monsters, 0, dice), monsters);
}

function fight({ journal, battle: before }: ExpeditionState, action: BattleAction, dice: Dice): ExpeditionTurn {
  const { state: battle, events } = battleRules.act(before, action, dice);
  const goesOn = endingOf(battle) === 'victory' && journal.length < LAST_STOP;
  const { heroes, monsters } = battle;
  const camp = goesOn
    ? { offers: drawOffers(heroes, dice), next: plan(heroes, monsters, journal.length + 1, dice) }
    : null;
  return { state: { journal, battle, camp }, events };
}

function breakCamp({ journal, battle }: ExpeditionState, reward: Reward, next: FoeRun[]): ExpeditionTurn {
  const entry = { foes: describeFoes(battle.foes, battle.monsters), rounds: battle.round, reward };
  const { state, events } = meet([...journal, entry], grant(battle.heroes, reward), next, battle.monsters);
  return { state, events: [{ type: 'reward', reward }, ...events] };
}

function act(state: ExpeditionState, action: ExpeditionAction, dice: Dice): ExpeditionTurn {
  const { camp } = state;
  if (action.type === 'reward') {
    if (!camp) throw new Error('A reward was chosen away from a camp');
    return breakCamp(state, camp.offers[action.offer], camp.next);
  }
  if (!camp || action.type !== 'potion') return fight(state, action, dice);
  const { state: battle, events } = onField(state.battle, dice, (field) => usePotion(field, action));
  return { state: { ...state, battle }, events };
}

export const rules: Rules<ExpeditionTypes> = { setup, act };
