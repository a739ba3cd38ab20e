// The expert's choices in words.
import type { Dice } from '../../core/dice.ts';
import { capitalize, listOf } from '../../core/words.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import { settingAt } from '../fight-rules.ts';
import { forecast } from '../fight/enemy-turn.ts';
import { fieldOf, isWon, nameOf, type Field, type Setting } from '../fight/field.ts';
import type { Fight, RoundAction } from '../fight/model.ts';
import { play } from '../fight/plays.ts';
import type { Run } from '../model.ts';
import { fullHealthOf, healthOf, isUpgrade } from '../road/gains.ts';
import type { Offer } from '../road/model.ts';
import type { Advice } from '../types.ts';
import { describeGain, describeLine } from '../view/texts.ts';
import { outlookAt } from './outlook.ts';
import { appraise, bestLane, leadInHealth, type Appraisal } from './road.ts';
import { planRound } from './search.ts';

/** A hint has time for a longer search than a whole run by the expert has. */
export const THOROUGH = { width: 24, sparringRounds: 32 };

function describeAction({ setting, fight }: Field, action: RoundAction): string {
  const { names, skills } = setting.kit;
  if (action.type === 'end') return 'End the round';
  if (action.type === 'reroll') return `Reroll the ${listOf(action.dice.map((die) => `${fight.dice[die]}`))}`;
  if (action.type === 'potion') return `${names[action.hero]} drinks a potion`;
  const { name, aim, pair } = skills[action.hero][action.slot];
  const [face, target] = [fight.dice[action.die], nameOf(setting, fight, action.target)];
  return `${names[action.hero]}: ${name} with ${pair ? `two ${face}s` : `a ${face}`}${aim === 'none' ? '' : ` on ${target}`}`;
}

function explain(setting: Setting, start: Fight, played: Fight): string {
  const [idle, ended] = [forecast(setting, start), forecast(setting, played)];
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
  const [left, otherwise] = [ended, idle].map(({ units }) => healthOf(units.slice(0, PARTY_SIZE)));
  return `${done && `This ${done}. `}The party ends the round with ${left} health${left > otherwise ? ` in place of ${otherwise}` : ''}.`;
}

export function adviceOnRound(setting: Setting, start: Fight, actions: RoundAction[]): Advice {
  const field = fieldOf(setting, start);
  const steps = actions.map((action) => {
    const text = describeAction(field, action);
    if (action.type === 'place' || action.type === 'potion') play(field, action);
    return { action, text };
  });
  if (actions.at(-1)?.type !== 'reroll') return { steps, why: explain(setting, start, field.fight) };
  const rolling = 'On average, new faces do more for the heroes who have yet to act than those dice do.';
  return { steps, why: actions.length > 1 ? `${rolling} The placings before it are good as they are.` : rolling };
}

export function nameOffer({ party }: Run, { label, gains }: Offer): string {
  const names = party.heroes.map(({ name }) => name);
  return label || listOf(gains.filter(isUpgrade).map((gain) => describeGain(gain, names)));
}

export function adviceOnOffers(run: Run, offers: Offer[], [best, next]: Appraisal[]): Advice {
  const steps = [{ action: { type: 'choose' as const, offer: best.offer }, text: nameOffer(run, offers[best.offer]) }];
  if (!next) return { steps, why: 'Nothing else is within reach.' };
  const lead = Math.round(leadInHealth(best.worth - next.worth, offers[best.offer], offers[next.offer]));
  const rival = nameOffer(run, offers[next.offer]);
  const method = offers[best.offer].gains.some(isUpgrade)
    ? 'In trial rounds with this party'
    : 'For the road that is left';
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
        text: `${capitalize(kind)}${enemies.length > 0 ? `: ${describeLine(enemies)}` : ''}`,
      },
    ],
    why: `With ${stores}, the best way to the boss starts here: it weighs upgrades against the risk of arriving hurt.`,
  };
}

export function advise(run: Run, dice: Dice): Advice {
  const { scene } = run;
  if (scene.type === 'fight')
    return adviceOnRound(settingAt(run), scene.fight, planRound(scene.fight, outlookAt(run), THOROUGH.width).actions);
  if (scene.type !== 'choice') return adviceOnRoad(run);
  return adviceOnOffers(run, scene.offers, appraise(run, scene.offers, dice.roll(2 ** 30), THOROUGH.sparringRounds));
}
