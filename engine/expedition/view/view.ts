import { capitalize } from '../../core/words.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { EVENTS } from '../content/events.ts';
import { GOLD, VIGOUR } from '../content/numbers.ts';
import { REGIONS } from '../content/regions.ts';
import { hasRule } from '../content/tiers.ts';
import { titleOf } from '../describe.ts';
import { settingAt } from '../fight-rules.ts';
import type { Fight, HeroAction } from '../fight/model.ts';
import { playsOf, potionStrength } from '../fight/plays.ts';
import type { Run } from '../model.ts';
import { lanesAside, stopAt } from '../road/map.ts';
import type { Party, Place, Stop } from '../road/model.ts';
import { openLanes } from '../rules.ts';
import { boardOf, type BoardView } from './board.ts';
import { earnedIn, type Earned } from './earned.ts';
import { heroViews, offerView, relicView, type HeroView, type OfferView, type RelicView } from './party.ts';
import { chiefOf, storyOf } from './story.ts';
import { describeLine } from './texts.ts';

/** All that a preview is worked out from. Nothing in it is secret. */
export interface FightPosition {
  party: Party;
  tier: number;
  region: number;
  fight: Fight;
}

export interface FightView {
  type: 'fight';
  number: number;
  board: BoardView;
  position: FightPosition;
  plays: HeroAction[];
  potionHeals: number;
  canUndo: boolean;
}

export interface ChoiceView {
  type: 'choice';
  place: Place;
  title: string;
  text: string;
  offers: OfferView[];
}

interface MapView {
  type: 'map';
  lanes: number[];
  /** Those of them that take a rope. */
  roped: number[];
}

export interface StopView extends Stop {
  title: string;
  text: string;
  chief: EnemyId | null;
}

export interface ExpeditionView {
  /** Null until the run is over. */
  seed: number | null;
  tier: number;
  region: number;
  regionName: string;
  map: StopView[][];
  path: number[];
  heroes: HeroView[];
  relics: RelicView[];
  pack: Party['pack'];
  scene: MapView | FightView | ChoiceView | { type: 'end'; won: boolean; foe: EnemyId };
  /** As it would be if the run ended here. */
  story: string[];
  earned: Earned;
}

const STOPS: Record<Stop['kind'], [title: string, text: string]> = {
  fight: ['Fight', `Earns an upgrade and ${GOLD.fight} gold.`],
  elite: ['Elite fight', `A hard fight. Earns a relic or a die, and ${GOLD.elite} gold.`],
  boss: ['Boss', 'Bars the way out of this region, and guards a great relic.'],
  camp: ['Camp', 'Rest, or train.'],
  trader: ['Trader', 'Sells upgrades, potions and supplies.'],
  event: ['Event', 'Something on the road. What is in the pack may help.'],
};

const SPECIALISTS = REGIONS.flatMap(({ specialists }) => specialists);

function stopView(stop: Stop): StopView {
  const [title, text] = STOPS[stop.kind];
  // A specialist tells one fight from the next better than the largest of the troops does.
  const specialist = stop.kind === 'fight' ? stop.enemies.find((kind) => SPECIALISTS.includes(kind)) : undefined;
  const chief = specialist ?? (stop.enemies.length > 0 ? chiefOf(stop.enemies) : null);
  return {
    ...stop,
    chief,
    title: chief && stop.kind === 'boss' ? ENEMIES[chief].name : title,
    text: chief ? `${describeLine(stop.enemies)}. ${text}` : text,
  };
}

function introOf(run: Run, place: Place): string {
  if (place === 'boon') return 'The village sees you off with one of these.';
  if (place === 'camp') return 'There is time for one thing before the fire burns down.';
  if (place === 'trader') return '“Everything here had one careful owner. Briefly.”';
  if (place !== 'spoils') return EVENTS[place].text;
  const afterBoss = `Everyone is ${hasRule(run.tier, 'noRespite') ? 'partly ' : ''}healed, and gains ${VIGOUR.boss} maximum health. `;
  return `${stopAt(run).kind === 'boss' ? afterBoss : ''}Take one.`;
}

function sceneOf(run: Run): ExpeditionView['scene'] {
  const { scene, party, tier, region } = run;
  if (scene.type === 'map')
    return { type: 'map', lanes: openLanes(run), roped: party.pack.rope > 0 ? lanesAside(run) : [] };
  if (scene.type === 'end') return { ...scene, foe: chiefOf(run.fights.at(-1)?.enemies ?? ['goblin']) };
  if (scene.type === 'choice') {
    const { place } = scene;
    const offers = scene.offers.map((offer) => offerView(party, offer));
    return { type: 'choice', place, title: titleOf(place), text: introOf(run, place), offers };
  }
  const setting = settingAt(run);
  const { fight } = scene;
  return {
    type: 'fight',
    number: run.fights.length + 1,
    board: boardOf(setting, fight),
    position: { party, tier, region, fight },
    plays: playsOf(setting, fight),
    potionHeals: potionStrength(setting),
    canUndo: scene.plays.length > 0,
  };
}

export function view(run: Run): ExpeditionView {
  const { seed, tier, region, path, party, scene } = run;
  return {
    ...{ seed, tier, region, path },
    regionName: capitalize(REGIONS[region].name),
    map: run.map.map((row) => row.map(stopView)),
    heroes: heroViews(party),
    relics: party.relics.map(relicView),
    pack: scene.type === 'fight' ? { ...party.pack, potions: scene.fight.potions } : party.pack,
    scene: sceneOf(run),
    story: storyOf(run),
    earned: earnedIn(run),
  };
}
