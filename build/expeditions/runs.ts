// One run by a new party of random races and classes, with all that the figures need from it.
import { pick, seededDice } from '../../engine/core/dice.ts';
import { sumBy } from '../../engine/core/numbers.ts';
import { outlookAt } from '../../engine/expedition/computer/outlook.ts';
import { playThrough } from '../../engine/expedition/computer/play-through.ts';
import { PLAYERS, simpleLine, type Player } from '../../engine/expedition/computer/players.ts';
import { worthOf } from '../../engine/expedition/computer/prospects.ts';
import { PARTY_SIZE } from '../../engine/expedition/content/numbers.ts';
import { REGIONS } from '../../engine/expedition/content/regions.ts';
import { settingAt } from '../../engine/expedition/fight-rules.ts';
import { fieldOf } from '../../engine/expedition/fight/field.ts';
import { play } from '../../engine/expedition/fight/plays.ts';
import type { ExpeditionAction, FightScene, Run } from '../../engine/expedition/model.ts';
import { isUpgrade } from '../../engine/expedition/road/gains.ts';
import { stopAt } from '../../engine/expedition/road/map.ts';
import type { FightKind, Hero, Upgrade } from '../../engine/expedition/road/model.ts';
import { createCharacter } from '../../engine/party/create.ts';
import { CLASSES, RACES } from '../../engine/party/tables.ts';

/** In health, by the expert's score: about half of one enemy's blow. */
export const CLEARLY_BETTER = 2;

export interface Played {
  won: boolean;
  fights: number;
  rounds: number;
  /** Kinds of enemy. */
  met: number;
  classes: string[];
  /** The health that each fight cost. */
  tolls: { kind: FightKind; lost: number }[];
  /** For each of the expert's rounds, by how much its placings beat those that `simple` makes with the same dice. */
  leads: { lead: number; isBoss: boolean }[];
  picks: { upgrade: string; taken: boolean }[];
  /** For each round of a party that has an untrained Twist, whether the expert used it. */
  twists: boolean[];
  /** The potions with which the party entered the last region, if it got there. */
  potionsLeft?: number;
}

function leadOverSimple(run: Run, { rolled, plays }: FightScene, actions: ExpeditionAction[]): number {
  const outlook = outlookAt(run);
  const field = fieldOf(outlook.setting, rolled);
  for (const action of [...plays, ...actions])
    if (action.type === 'place' || action.type === 'potion') play(field, action);
  const own = worthOf(field.fight, outlook);
  return own - worthOf(simpleLine(outlook.setting, rolled).fight, outlook);
}

const hasPlainTwist = ({ abilities, ways }: Hero): boolean => abilities.includes('twist') && ways.twist === undefined;

function nameOf(upgrade: Upgrade): string {
  if (upgrade.kind === 'train') return `train ${upgrade.skill}`;
  return upgrade.kind === 'relic' ? upgrade.relic : upgrade.kind === 'learn' ? upgrade.ability : upgrade.kind;
}

export function playRun(player: Player, tier: number, seed: number): Played {
  const dice = seededDice(-seed - 2);
  const party = Array.from({ length: PARTY_SIZE }, () =>
    createCharacter({ name: 'Hero', race: pick(dice, RACES), class: pick(dice, CLASSES), seed: dice.roll(2 ** 30) }),
  );
  const seen: Pick<Played, 'leads' | 'picks' | 'twists' | 'potionsLeft'> = { leads: [], picks: [], twists: [] };
  let hasTwisted = false;
  const watch = (run: Run, actions: ExpeditionAction[]): void => {
    const { scene } = run;
    const last = actions[actions.length - 1];
    if (run.region === REGIONS.length - 1) seen.potionsLeft ??= run.party.pack.potions;
    if (scene.type === 'fight') {
      const { skills } = settingAt(run).kit;
      hasTwisted ||= actions.some((each) => each.type === 'place' && skills[each.hero][each.slot].id === 'twist');
      if (last.type === 'reroll') return;
      seen.leads.push({ lead: leadOverSimple(run, scene, actions), isBoss: stopAt(run).kind === 'boss' });
      if (run.party.heroes.some(hasPlainTwist)) seen.twists.push(hasTwisted);
      hasTwisted = false;
    }
    if (scene.type !== 'choice' || scene.place !== 'spoils' || last.type !== 'choose') return;
    scene.offers.forEach(({ gains }, offer) =>
      seen.picks.push(
        ...gains.filter(isUpgrade).map((gain) => ({ upgrade: nameOf(gain), taken: offer === last.offer })),
      ),
    );
  };
  const { fights, met } = playThrough({ party, tier, seed }, player, player === PLAYERS.expert ? watch : undefined);
  return {
    ...seen,
    won: fights.every(({ won }) => won),
    fights: fights.length,
    rounds: sumBy(fights, ({ rounds }) => rounds),
    met: met.length,
    tolls: fights.map(({ kind, before, health }) => ({ kind, lost: before - health })),
    classes: party.map((character) => character.class),
  };
}
