import type { Dice } from '../core/dice.ts';
import { LAST_SEED } from './content/numbers.ts';
import { actInFight, beginFight, settingAt, undo, type Turn } from './fight-rules.ts';
import type { Fight, RoundAction } from './fight/model.ts';
import { playsOf } from './fight/plays.ts';
import type { ExpeditionAction, ExpeditionEvent, ExpeditionOptions, Run } from './model.ts';
import { canAfford, grant } from './road/gains.ts';
import { drawMap, lanesAhead, roadDice, stopAt } from './road/map.ts';
import type { Offer, Place } from './road/model.ts';
import { muster } from './road/muster.ts';
import { camp, eventAt, eventOffers, wares } from './road/offers.ts';

const MAP = { type: 'map' } as const;

export function setup({ person, party, abilities, tier, seed: given }: ExpeditionOptions, dice: Dice): Turn {
  const seed = given ?? Math.floor(dice.fraction() * (LAST_SEED + 1));
  const road = { region: 0, map: drawMap(seed, 0), path: [], scene: MAP };
  return {
    state: { seed, tier, ...(person && { person }), party: muster(party, abilities), ...road, fights: [], met: [] },
    events: [{ type: 'region', region: 0 }],
  };
}

function travel(before: Run, lane: number, dice: Dice): Turn {
  const run = { ...before, path: [...before.path, lane] };
  const { seed, region, path, party } = run;
  const arrive = (place: Place, offers: Offer[]): Turn => ({
    state: { ...run, scene: { type: 'choice', place, offers } },
    events: [{ type: 'arrive', place }],
  });
  const { kind } = stopAt(run);
  const local = roadDice(seed, region, ...path);
  if (kind === 'camp') return arrive(kind, camp(party, local));
  if (kind === 'trader') return arrive(kind, wares(party, local));
  if (kind !== 'event') return beginFight(run, dice);
  const id = eventAt(seed, region, before.path.length);
  return arrive(id, eventOffers(party, id, local));
}

function choose(run: Run, place: Place, offers: Offer[], index: number, dice: Dice): Turn {
  const { label, gamble } = offers[index];
  const roll = gamble ? dice.roll(6) : null;
  const gains = gamble && roll !== null && roll < gamble.needs ? gamble.losses : offers[index].gains;
  const party = grant(run.party, gains);
  const names = party.heroes.map(({ name }) => name);
  const events: ExpeditionEvent[] = [{ type: 'chosen', offer: { label, gains }, names, roll }];
  if (place === 'trader' && gains.length > 0)
    return { state: { ...run, party, scene: { type: 'choice', place, offers: offers.toSpliced(index, 1) } }, events };
  if (stopAt(run).kind !== 'boss') return { state: { ...run, party, scene: MAP }, events };
  const region = run.region + 1;
  return {
    state: { ...run, party, region, map: drawMap(run.seed, region), path: [], scene: MAP },
    events: [...events, { type: 'region', region }],
  };
}

export function act(run: Run, action: ExpeditionAction, dice: Dice): Turn {
  const { scene } = run;
  if (action.type === 'travel') return travel(run, action.lane, dice);
  if (action.type === 'choose' && scene.type === 'choice')
    return choose(run, scene.place, scene.offers, action.offer, dice);
  if (action.type === 'choose' || scene.type !== 'fight') throw new Error(`There is no way to ${action.type} here`);
  if (action.type === 'undo') return undo(run, scene);
  if (action.type !== 'delegate') return actInFight(run, scene, action, dice);
  return { state: { ...run, scene: { ...scene, delegated: true } }, events: [{ type: 'delegate' }] };
}

function rerollsOf({ dice, rerolls }: Fight): RoundAction[] {
  const sets = dice.reduce<number[][]>(
    (found, face, die) => (face > 0 && rerolls > 0 ? [...found, ...found.map((set) => [...set, die])] : found),
    [[]],
  );
  return sets.slice(1).map((set) => ({ type: 'reroll', dice: set }));
}

export function legalActions(run: Run): ExpeditionAction[] {
  const { scene, party } = run;
  if (scene.type === 'end') return [];
  if (scene.type === 'map') return lanesAhead(run).map((lane) => ({ type: 'travel', lane }));
  if (scene.type === 'choice')
    return scene.offers.flatMap((offer, index) => (canAfford(party, offer) ? [{ type: 'choose', offer: index }] : []));
  const { fight, plays, delegated } = scene;
  const actions: ExpeditionAction[] = [...playsOf(settingAt(run), fight), ...rerollsOf(fight)];
  if (!delegated && plays.length > 0) actions.push({ type: 'undo' });
  if (!delegated) actions.push({ type: 'delegate' });
  return [...actions, { type: 'end' }];
}
