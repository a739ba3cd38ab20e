// One run by a new party of random races and classes, with all that the figures need from it.
import { pick, seededDice } from '../../engine/core/dice.ts';
import { playExpedition } from '../../engine/expedition/api.ts';
import { outlookAt } from '../../engine/expedition/computer/outlook.ts';
import { simpleLine, type PlayerName } from '../../engine/expedition/computer/players.ts';
import { worthOf } from '../../engine/expedition/computer/prospects.ts';
import { PARTY_SIZE } from '../../engine/expedition/content/numbers.ts';
import { fieldOf } from '../../engine/expedition/fight/field.ts';
import { play } from '../../engine/expedition/fight/plays.ts';
import type { ExpeditionAction, FightScene, Run } from '../../engine/expedition/model.ts';
import { featuresOf } from '../../engine/expedition/review/chance.ts';
import { isUpgrade } from '../../engine/expedition/road/gains.ts';
import type { Upgrade } from '../../engine/expedition/road/model.ts';
import { createCharacter } from '../../engine/party/create.ts';
import { CLASSES, RACES } from '../../engine/party/tables.ts';

/** In health, by the expert's score: about half of one enemy's blow. */
export const CLEARLY_BETTER = 2;

export interface Played extends ReturnType<typeof playExpedition> {
  player: PlayerName;
  classes: string[];
  /** For each round, by how much the expert's placings beat those that `simple` makes with the same dice. */
  leads: number[];
  picks: { upgrade: string; taken: boolean }[];
  /** After each fight won. */
  features: number[][];
}

function leadOverSimple(run: Run, { rolled, plays }: FightScene, actions: ExpeditionAction[]): number {
  const outlook = outlookAt(run);
  const field = fieldOf(outlook.setting, rolled);
  for (const action of [...plays, ...actions])
    if (action.type === 'place' || action.type === 'potion') play(field, action);
  const own = worthOf(field.fight, outlook);
  return own - worthOf(simpleLine(outlook.setting, rolled).fight, outlook);
}

function nameOf({ party }: Run, upgrade: Upgrade): string {
  if (upgrade.kind === 'train') return `train ${party.heroes[upgrade.hero].class}`;
  return upgrade.kind === 'relic' ? upgrade.relic : upgrade.ability;
}

export function playRun(player: PlayerName, tier: number, seed: number): Played {
  const dice = seededDice(-seed - 2);
  const party = Array.from({ length: PARTY_SIZE }, () =>
    createCharacter({ name: 'Hero', race: pick(dice, RACES), class: pick(dice, CLASSES), seed: dice.roll(2 ** 30) }),
  );
  const seen: Pick<Played, 'leads' | 'picks' | 'features'> = { leads: [], picks: [], features: [] };
  const watch = (run: Run, actions: ExpeditionAction[]): void => {
    const { scene } = run;
    const last = actions[actions.length - 1];
    if (scene.type === 'fight' && last.type !== 'reroll') seen.leads.push(leadOverSimple(run, scene, actions));
    if (scene.type !== 'choice' || scene.place !== 'spoils' || last.type !== 'choose') return;
    seen.features.push(featuresOf(run));
    scene.offers.forEach(({ gains }, offer) =>
      seen.picks.push(
        ...gains.filter(isUpgrade).map((gain) => ({ upgrade: nameOf(run, gain), taken: offer === last.offer })),
      ),
    );
  };
  const result = playExpedition({ party, tier, seed, player, watch: player === 'expert' ? watch : undefined });
  return { ...result, ...seen, player, classes: party.map((character) => character.class) };
}
