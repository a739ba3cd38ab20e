import type { Dice } from '../core/dice.ts';
import { actInFight, beginFight, settingAt, undo, type Turn } from './fight-rules.ts';
import { commonDice } from './fight/field.ts';
import type { Fight, RoundAction } from './fight/model.ts';
import { playsOf } from './fight/plays.ts';
import type { Choice, ExpeditionAction, ExpeditionEvent, ExpeditionOptions, Run } from './model.ts';
import { twistOn } from './road/daily.ts';
import { canAfford, grant, inWay, isSearch, waysOf } from './road/gains.ts';
import { drawMap, lanesAhead, lanesAside, stopAt } from './road/map.ts';
import type { Offer, Place } from './road/model.ts';
import { muster } from './road/muster.ts';
import { boons, camp, eventAt, eventOffers, spoils, wares } from './road/offers.ts';
import { newSeed } from './road/seed.ts';

const MAP = { type: 'map' } as const;

const offering = (run: Run, place: Place, offers: Offer[]): Run => ({
  ...run,
  scene: { type: 'choice', place, offers },
});

export function setup(options: ExpeditionOptions, dice: Dice): Turn {
  const { person, tier, feats = [], daily = null } = options;
  const seed = options.seed ?? newSeed(dice, feats);
  const party = { ...muster(options.party, options.abilities), relics: daily ? [twistOn(daily)] : [] };
  const road = { region: 0, map: drawMap(seed, 0), path: [], scene: MAP };
  const run: Run = { seed, tier, ...(person && { person }), party, ...road, fights: [], met: [], feats, daily };
  return { state: offering(run, 'boon', boons(run)), events: [{ type: 'region', region: 0 }] };
}

function arrive(run: Run, dice: Dice): Turn {
  const at = (place: Place, offers: Offer[]): Turn => ({
    state: offering(run, place, offers),
    events: [{ type: 'arrive', place }],
  });
  const { kind } = stopAt(run);
  if (kind === 'camp') return at(kind, camp(run));
  if (kind === 'trader') return at(kind, wares(run));
  if (kind !== 'event') return beginFight(run, dice);
  const id = eventAt(run.seed, run.region, run.path.length - 1);
  return at(id, eventOffers(run, id));
}

function travel(before: Run, lane: number, dice: Dice): Turn {
  const run = { ...before, path: [...before.path, lane] };
  if (lanesAhead(before).includes(lane)) return arrive(run, dice);
  const { state, events } = arrive({ ...run, party: grant(run.party, [{ kind: 'rope', amount: -1 }]) }, dice);
  return { state, events: [{ type: 'rope' }, ...events] };
}

function choose(before: Run, place: Place, offers: Offer[], { offer, way }: Choice, dice: Dice): Turn {
  const { label, gamble } = offers[offer];
  const roll = gamble ? dice.roll(6) : null;
  const gains = gamble && roll !== null && roll < gamble.needs ? gamble.losses : inWay(offers[offer].gains, way);
  const run: Run = { ...before, party: grant(before.party, gains), scene: MAP };
  const names = run.party.heroes.map(({ name }) => name);
  const events: ExpeditionEvent[] = [{ type: 'chosen', offer: { label, gains }, names, roll }];
  if (isSearch(offers[offer])) return { state: offering(run, place, spoils(run)), events };
  if (place === 'trader' && gains.length > 0)
    return { state: offering(run, place, offers.toSpliced(offer, 1)), events };
  if (place === 'boon' || stopAt(run).kind !== 'boss') return { state: run, events };
  const region = run.region + 1;
  return {
    state: { ...run, region, map: drawMap(run.seed, region), path: [] },
    events: [...events, { type: 'region', region }],
  };
}

export function act(run: Run, action: ExpeditionAction, dice: Dice): Turn {
  const { scene } = run;
  if (action.type === 'travel') return travel(run, action.lane, dice);
  if (action.type === 'choose' && scene.type === 'choice') return choose(run, scene.place, scene.offers, action, dice);
  if (action.type === 'choose' || scene.type !== 'fight') throw new Error(`There is no way to ${action.type} here`);
  if (action.type === 'undo') return undo(run, scene);
  if (action.type !== 'delegate') return actInFight(run, scene, action, dice);
  return { state: { ...run, scene: { ...scene, delegated: true } }, events: [{ type: 'delegate' }] };
}

/** The lanes that can be taken, a rope's last. */
export const openLanes = (run: Run): number[] => [
  ...lanesAhead(run),
  ...(run.party.pack.rope > 0 ? lanesAside(run) : []),
];

export function choicesAmong({ party }: Run, offers: Offer[]): Choice[] {
  return offers.flatMap((each, offer) =>
    canAfford(party, each)
      ? waysOf(each).map((way): Choice => ({ type: 'choose', offer, ...(way !== undefined && { way }) }))
      : [],
  );
}

function rerollsOf(fight: Fight): RoundAction[] {
  const open = fight.rerolls > 0 ? commonDice(fight) : [];
  const sets = open.reduce<number[][]>((found, die) => [...found, ...found.map((set) => [...set, die])], [[]]);
  return sets.slice(1).map((set) => ({ type: 'reroll', dice: set }));
}

export function legalActions(run: Run): ExpeditionAction[] {
  const { scene } = run;
  if (scene.type === 'end') return [];
  if (scene.type === 'map') return openLanes(run).map((lane) => ({ type: 'travel', lane }));
  if (scene.type === 'choice') return choicesAmong(run, scene.offers);
  const { fight, plays, delegated } = scene;
  const actions: ExpeditionAction[] = [...playsOf(settingAt(run), fight), ...rerollsOf(fight)];
  if (!delegated && plays.length > 0) actions.push({ type: 'undo' });
  if (!delegated) actions.push({ type: 'delegate' });
  return [...actions, { type: 'end' }];
}
