import { pick, type Dice } from '../../core/dice.ts';
import { sumBy } from '../../core/numbers.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import { settingAt } from '../fight-rules.ts';
import { endRound } from '../fight/enemy-turn.ts';
import { commonDice, fieldOf, isOver, type Setting } from '../fight/field.ts';
import type { Fight, HeroAction, RoundAction } from '../fight/model.ts';
import { placingsOf, play, potionsOf } from '../fight/plays.ts';
import type { ExpeditionAction, Run } from '../model.ts';
import { isSearch } from '../road/gains.ts';
import { lanesAhead } from '../road/map.ts';
import { choicesAmong, legalActions } from '../rules.ts';
import { outlookAt } from './outlook.ts';
import { appraise, bestLane } from './road.ts';
import { planRound } from './search.ts';

/** Gives the next action, or several to be played in a row. `dice` are the player's own. */
export type Player = (run: Run, dice: Dice) => ExpeditionAction[];

export const EXPERT = { width: 5, sparringRounds: 8 };

const random: Player = (run, dice) => {
  const actions = legalActions(run).filter(({ type }) => type !== 'undo' && type !== 'delegate');
  const canPlace = actions.some(({ type }) => type === 'place');
  return [pick(dice, canPlace ? actions.filter(({ type }) => type !== 'end') : actions)];
};

function lead(setting: Setting, fight: Fight, chosen?: HeroAction): number {
  const field = fieldOf(setting, fight);
  if (chosen) play(field, chosen);
  endRound(field);
  return sumBy(field.fight.units, ({ hp }, index) => (index < PARTY_SIZE ? hp : -hp));
}

/** What `simple` does with the dice as they lie. */
export function simpleLine(setting: Setting, start: Fight): { plays: HeroAction[]; fight: Fight } {
  const field = fieldOf(setting, start);
  const { fight } = field;
  const { units } = fight;
  const plays = potionsOf(fight)
    .filter(({ hero }) => units[hero].hp < units[hero].max / 3)
    .sort((a, b) => units[a.hero].hp - units[b.hero].hp)
    .slice(0, 1);
  for (const potion of plays) play(field, potion);
  while (!isOver(fight)) {
    let best: HeroAction | null = null;
    let most = lead(setting, fight);
    for (const placing of placingsOf(setting, fight, true)) {
      const after = lead(setting, fight, placing);
      if (after <= most) continue;
      best = placing;
      most = after;
    }
    if (!best) break;
    play(field, best);
    plays.push(best);
  }
  return { plays, fight };
}

function simpleRound(setting: Setting, start: Fight): RoundAction[] {
  const low = commonDice(start).filter((die) => start.dice[die] <= 2);
  if (start.rerolls > 0 && low.length > 0) return [{ type: 'reroll', dice: low }];
  const { plays, fight } = simpleLine(setting, start);
  return isOver(fight) ? plays : [...plays, { type: 'end' }];
}

const simple: Player = (run, dice) => {
  const { scene, party } = run;
  if (scene.type === 'fight') return simpleRound(settingAt(run), scene.fight);
  if (scene.type !== 'choice') return [{ type: 'travel', lane: pick(dice, lanesAhead(run)) }];
  const isHurt = party.heroes.some(({ hp, max }) => hp < (max * 2) / 3);
  if (scene.place === 'camp' && isHurt) return [{ type: 'choose', offer: 0 }];
  const choices = choicesAmong(run, scene.offers).filter(({ offer }) => !isSearch(scene.offers[offer]));
  // First the offer and then the way, so that training is no likelier than the rest.
  const offer = pick(dice, [...new Set(choices.map((choice) => choice.offer))]);
  return [
    pick(
      dice,
      choices.filter((choice) => choice.offer === offer),
    ),
  ];
};

const expert: Player = (run, dice) => {
  const { scene } = run;
  if (scene.type === 'fight') return planRound(scene.fight, outlookAt(run), EXPERT.width).actions;
  if (scene.type !== 'choice') return [{ type: 'travel', lane: bestLane(run) }];
  return [appraise(run, scene.offers, dice.roll(2 ** 30), EXPERT.sparringRounds)[0].action];
};

export const PLAYERS = { random, simple, expert };
export type PlayerName = keyof typeof PLAYERS;
