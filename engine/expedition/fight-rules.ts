// A fight as part of a run: its actions, its events, and what comes of it.
import type { Dice } from '../core/dice.ts';
import { ENEMIES } from './content/enemies.ts';
import { FLEES_WITH, GETS_UP_WITH, GOLD, PARTY_SIZE, VIGOUR } from './content/numbers.ts';
import { REGIONS } from './content/regions.ts';
import { BOSS_HEALS, hasRule, SCAR } from './content/tiers.ts';
import { trigger } from './fight/effects.ts';
import { endRound } from './fight/enemy-turn.ts';
import { fieldOf, isLost, isOver, nameOf, settingOf, type Field, type Setting } from './fight/field.ts';
import { NOBODY, type Change, type Fight, type HeroAction, type RoundAction } from './fight/model.ts';
import { play } from './fight/plays.ts';
import { newFight, reroll, startRound } from './fight/round.ts';
import type { ExpeditionEvent, FightScene, Run } from './model.ts';
import { healthOf, withVigour } from './road/gains.ts';
import { stopAt } from './road/map.ts';
import type { FightKind, Party } from './road/model.ts';
import { spoils } from './road/offers.ts';

export interface Turn {
  state: Run;
  events: ExpeditionEvent[];
}

const settings = new WeakMap<Party, { key: number; setting: Setting }>();

/** A party stays the same object throughout a fight, so its kit is worked out once. */
export function settingAt(run: Run): Setting {
  const key = run.tier * REGIONS.length + run.region;
  const known = settings.get(run.party);
  if (known?.key === key) return known.setting;
  const setting = settingOf(run.party, run);
  settings.set(run.party, { key, setting });
  return setting;
}

const takeChanges = (field: Field): Change[] => field.changes?.splice(0) ?? [];

function deed(field: Field, unit: number, who: string, name: string, face: number | null = null): ExpeditionEvent {
  const dice = [...field.fight.dice];
  return { type: 'deed', unit: unit === NOBODY ? null : unit, who, name, face, dice, changes: takeChanges(field) };
}

function nextRound(field: Field, dice: Dice): ExpeditionEvent[] {
  const { fight } = field;
  const before = fight.units.map(({ phase }) => phase);
  startRound(field, dice);
  const phases = fight.units.flatMap(({ kind, phase }, index): ExpeditionEvent[] =>
    kind && phase > before[index] ? [{ type: 'phase', cry: ENEMIES[kind].phases[phase].cry ?? '' }] : [],
  );
  return [...phases, { type: 'round', round: fight.round, dice: [...fight.dice], changes: takeChanges(field) }];
}

function goldFor(run: Run, { fled }: Fight): number {
  const share = (fled ? 1 - FLEES_WITH : 1) * Math.max(0, 1 + settingAt(run).kit.bonus.gold / 100);
  return Math.round(GOLD[stopAt(run).kind as FightKind] * share);
}

/** The party as it leaves a fight that it has won. */
export function partyAfter(run: Run, fight: Fight): Party {
  const { party, tier } = run;
  const kind = stopAt(run).kind as FightKind;
  const field = fieldOf(settingAt(run), fight);
  const { units } = field.fight;
  for (const hero of units.slice(0, PARTY_SIZE).filter(({ hp }) => hp === 0)) {
    if (hasRule(tier, 'scars')) hero.max = Math.max(1, hero.max - SCAR);
    hero.hp = Math.ceil(hero.max * GETS_UP_WITH);
  }
  trigger(field, 'victory');
  const heroes = party.heroes.map((hero, index) => {
    const { hp, max, tally } = units[index];
    const after = { ...hero, hp, max, dealt: hero.dealt + tally };
    const healed = hasRule(tier, 'noRespite') ? Math.min(max, hp + Math.ceil(max * BOSS_HEALS)) : max;
    return kind === 'boss' ? withVigour({ ...after, hp: healed }, VIGOUR.boss) : after;
  });
  const potions = fight.potions + field.setting.kit.bonus.refill;
  return { ...party, heroes, pack: { ...party.pack, potions, gold: party.pack.gold + goldFor(run, fight) } };
}

const isLastFight = (run: Run): boolean => run.region === REGIONS.length - 1 && stopAt(run).kind === 'boss';

function conclude(run: Run, { fight, delegated }: FightScene, events: ExpeditionEvent[]): Turn {
  const { enemies } = stopAt(run);
  const kind = stopAt(run).kind as FightKind;
  const won = !isLost(fight);
  const { round: rounds, fled, hardest } = fight;
  const standing = fight.units.slice(0, PARTY_SIZE).filter(({ hp }) => hp > 0);
  const toll = { before: healthOf(run.party.heroes), health: healthOf(standing), standing: standing.length };
  const fights = [...run.fights, { kind, region: run.region, enemies, rounds, won, ...toll, fled, hardest, delegated }];
  if (!won || isLastFight(run)) {
    const heroes = run.party.heroes.map((hero, index) => {
      const { hp, tally } = fight.units[index];
      return { ...hero, hp, dealt: hero.dealt + tally };
    });
    const pack = { ...run.party.pack, potions: fight.potions };
    const state: Run = { ...run, fights, party: { ...run.party, heroes, pack }, scene: { type: 'end', won } };
    return { state, events: [...events, { type: 'end', won }] };
  }
  const party = partyAfter(run, fight);
  const offers = spoils({ ...run, party });
  return {
    state: { ...run, fights, party, scene: { type: 'choice', place: 'spoils', offers } },
    events: [...events, { type: 'victory', gold: goldFor(run, fight) }],
  };
}

function goOn(run: Run, scene: FightScene, events: ExpeditionEvent[]): Turn {
  const met = [...new Set([...run.met, ...scene.rolled.units.flatMap(({ kind }) => kind ?? [])])];
  return isOver(scene.fight) ? conclude({ ...run, met }, scene, events) : { state: { ...run, met, scene }, events };
}

const rolledScene = (fight: Fight, delegated: boolean): FightScene => ({
  type: 'fight',
  fight,
  rolled: fight,
  plays: [],
  delegated,
});

export function beginFight(run: Run, dice: Dice): Turn {
  const { enemies } = stopAt(run);
  const setting = settingAt(run);
  const field = fieldOf(setting, newFight(setting, run.party.heroes, enemies, run.party.pack.potions), []);
  const events: ExpeditionEvent[] = [
    { type: 'fight', number: run.fights.length + 1, enemies },
    ...nextRound(field, dice),
  ];
  return goOn(run, rolledScene(field.fight, false), events);
}

function playOne(field: Field, chosen: HeroAction): ExpeditionEvent {
  const { names, skills } = field.setting.kit;
  const { hero } = chosen;
  const face = chosen.type === 'place' ? field.fight.dice[chosen.die] : null;
  play(field, chosen);
  return deed(field, hero, names[hero], chosen.type === 'place' ? skills[hero][chosen.slot].name : 'Potion', face);
}

export function actInFight(run: Run, scene: FightScene, action: RoundAction, dice: Dice): Turn {
  const field = fieldOf(settingAt(run), scene.fight, []);
  const { fight } = field;
  const events: ExpeditionEvent[] = [];
  if (action.type === 'reroll') {
    reroll(field, action.dice, dice);
    events.push({ type: 'reroll', rolled: action.dice, dice: [...fight.dice], changes: takeChanges(field) });
  } else if (action.type === 'end') {
    endRound(field, (enemy, name) => {
      const who = enemy === NOBODY ? '' : nameOf(field.setting, scene.fight, enemy);
      if (enemy !== NOBODY || field.changes?.length) events.push(deed(field, enemy, who, name));
    });
    if (!isOver(fight)) events.push(...nextRound(field, dice));
  } else {
    return goOn(run, { ...scene, fight, plays: [...scene.plays, action] }, [playOne(field, action)]);
  }
  return goOn(run, rolledScene(fight, scene.delegated), events);
}

export function undo(run: Run, scene: FightScene): Turn {
  const field = fieldOf(settingAt(run), scene.rolled);
  const plays = scene.plays.slice(0, -1);
  for (const kept of plays) play(field, kept);
  return { state: { ...run, scene: { ...scene, fight: field.fight, plays } }, events: [{ type: 'undo' }] };
}
