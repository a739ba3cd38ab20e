// The expert's choices in words.
import type { Dice } from '../../core/dice.ts';
import { capitalize, listOf } from '../../core/words.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import { settingAt } from '../fight-rules.ts';
import { forecast } from '../fight/enemy-turn.ts';
import { fieldOf, isWon, nameOf, type Field, type Setting } from '../fight/field.ts';
import type { Fight, RoundAction } from '../fight/model.ts';
import { play } from '../fight/plays.ts';
import type { Choice, Run } from '../model.ts';
import { fullHealthOf, healthOf, inWay, isSearch, isUpgrade } from '../road/gains.ts';
import { lanesAhead } from '../road/map.ts';
import type { Offer } from '../road/model.ts';
import type { Advice } from '../types.ts';
import { describeGain, describeLine } from '../view/texts.ts';
import { explainReroll } from './hopes.ts';
import { outlookAt } from './outlook.ts';
import { appraise, bestLane, leadInHealth, type Appraisal } from './road.ts';
import { planRound } from './search.ts';

/** A hint has time for a longer search than a whole run by the expert has. */
export const THOROUGH = { width: 24, sparringRounds: 24 };

function describeAction({ setting, fight }: Field, action: RoundAction): string {
  const { names, skills } = setting.kit;
  if (action.type === 'end') return 'End the round';
  if (action.type === 'reroll') return `Reroll the ${listOf(action.dice.map((die) => `${fight.dice[die]}`))}`;
  if (action.type === 'potion') return `${names[action.hero]} drinks a potion`;
  const { name, aim, pair } = skills[action.hero][action.slot];
  const face = fight.dice[action.die];
  const target = nameOf(setting, fight, action.target);
  return `${names[action.hero]}: ${name} with ${pair ? `two ${face}s` : `a ${face}`}${aim === 'none' ? '' : ` on ${target}`}`;
}

function afterPlays(setting: Setting, start: Fight, actions: RoundAction[]): Fight {
  const field = fieldOf(setting, start);
  for (const action of actions) if (action.type === 'place' || action.type === 'potion') play(field, action);
  return field.fight;
}

/** `instead` is what the player did. Without it, the comparison is with ending the round as it stands. */
function explain(setting: Setting, start: Fight, played: Fight, instead?: RoundAction[]): string {
  const idle = forecast(setting, afterPlays(setting, start, instead ?? []));
  const ended = forecast(setting, played);
  if (isWon(ended)) return 'This wins the fight.';
  const names = (test: (index: number) => boolean): string =>
    listOf([...start.units.keys()].filter(test).map((index) => nameOf(setting, start, index)));
  const isEnemy = (index: number): boolean => index >= PARTY_SIZE && start.units[index].hp > 0;
  const isFelled = (index: number): boolean => played.units[index].hp === 0 || ended.units[index].hp === 0;
  const felled = names((index) => isEnemy(index) && isFelled(index));
  const stopped = names(
    (index) => isEnemy(index) && !isFelled(index) && !!start.units[index].intent && !played.units[index].intent,
  );
  const saved = names((index) => index < PARTY_SIZE && idle.units[index].hp === 0 && ended.units[index].hp > 0);
  const dealt = healthOf(start.units.slice(PARTY_SIZE)) - healthOf(played.units.slice(PARTY_SIZE));
  const deeds = [
    dealt > 0 && `deals ${dealt} damage`,
    felled && `fells ${felled}`,
    stopped && `stops ${stopped}`,
    saved && `keeps ${saved} standing`,
  ];
  const done = listOf(deeds.filter((deed) => typeof deed === 'string' && deed !== '') as string[]);
  const left = healthOf(ended.units.slice(0, PARTY_SIZE));
  const otherwise = healthOf(idle.units.slice(0, PARTY_SIZE));
  const rival = instead ? `, where your round left ${otherwise}` : `, against ${otherwise} if you ended it now`;
  // A round that went on with a reroll has no one result to compare with.
  const isComparable = instead ? instead.at(-1)?.type !== 'reroll' : left > otherwise;
  return `${done && `This ${done}. `}The party ends the round with ${left} health${isComparable ? rival : ''}.`;
}

export function adviceOnRound(run: Run, start: Fight, actions: RoundAction[], instead?: RoundAction[]): Advice {
  const setting = settingAt(run);
  const field = fieldOf(setting, start);
  const steps = actions.map((action) => {
    const text = describeAction(field, action);
    if (action.type === 'place' || action.type === 'potion') play(field, action);
    return { action, text };
  });
  const last = actions.at(-1);
  if (last?.type !== 'reroll') return { steps, why: explain(setting, start, field.fight, instead) };
  return { steps, why: explainReroll(field.fight, outlookAt(run), last.dice) };
}

export function nameChoice({ party }: Run, offers: Offer[], { offer, way }: Choice): string {
  const names = party.heroes.map(({ name }) => name);
  const { label, gains } = offers[offer];
  const upgrades = listOf(
    inWay(gains, way)
      .filter(isUpgrade)
      .map((gain) => describeGain(gain, names)),
  );
  return way === undefined ? label || upgrades : [label, upgrades].filter(Boolean).join(': ');
}

export function adviceOnOffers(run: Run, offers: Offer[], [best, next]: Appraisal[]): Advice {
  const steps = [{ action: best.action, text: nameChoice(run, offers, best.action) }];
  const offer = offers[best.action.offer];
  if (!next) return { steps, why: 'Nothing else is within reach.' };
  if (isSearch(offer)) return { steps, why: 'In trial rounds, none of these does much for this party.' };
  const lead = Math.round(leadInHealth(best.worth - next.worth, offer, offers[next.action.offer]));
  const rival = nameChoice(run, offers, next.action);
  const method = offer.gains.some(isUpgrade) ? 'In trial rounds with this party' : 'For the road that is left';
  return {
    steps,
    why: `${method}, it is worth ${lead > 0 ? `about ${lead} health more than` : 'about as much as'} the next best, “${rival}”.`,
  };
}

function adviceOnRoad(run: Run): Advice {
  const lane = bestLane(run);
  const { kind, enemies } = run.map[run.path.length][lane];
  const { heroes, pack } = run.party;
  const stores = `${healthOf(heroes)} of ${fullHealthOf(heroes)} health and ${pack.gold} gold`;
  return {
    steps: [
      {
        action: { type: 'travel', lane },
        text: `${capitalize(kind)}${enemies.length > 0 ? `: ${describeLine(enemies)}` : ''}${lanesAhead(run).includes(lane) ? '' : ', by rope'}`,
      },
    ],
    why: `With ${stores}, the best way to the boss starts here: it weighs upgrades against the risk of arriving hurt.`,
  };
}

export function advise(run: Run, dice: Dice): Advice {
  const { scene } = run;
  if (scene.type === 'fight')
    return adviceOnRound(run, scene.fight, planRound(scene.fight, outlookAt(run), THOROUGH.width).actions);
  if (scene.type !== 'choice') return adviceOnRoad(run);
  return adviceOnOffers(run, scene.offers, appraise(run, scene.offers, dice.roll(2 ** 30), THOROUGH.sparringRounds));
}
