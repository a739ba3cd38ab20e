import { z } from 'zod';
import { sameAction } from '../core/match.ts';
import { Refusal } from '../core/result.ts';
import type { Tasks } from '../core/task.ts';
import { characterSchema, type Character } from '../party/character.ts';
import { STARTERS } from '../party/create.ts';
import { CLASSES } from '../party/tables.ts';
import { ENEMIES, ENEMY_IDS } from './content/enemies.ts';
import { FEAT_IDS } from './content/feats.ts';
import { GLOSSARY } from './content/glossary.ts';
import { PARTY_SIZE } from './content/numbers.ts';
import { RELIC_IDS, RELICS } from './content/relics.ts';
import { TIER_RULES, TIERS } from './content/tiers.ts';
import { TRAIT_IDS, TRAITS } from './content/traits.ts';
import { settingOf } from './fight/field.ts';
import { fightSchema, heroActionSchema, type HeroAction } from './fight/model.ts';
import { playsOf } from './fight/plays.ts';
import { dateSchema, regionSchema, seedSchema, tierSchema, type ExpeditionOptions } from './model.ts';
import { dailyRoad, twistOn } from './road/daily.ts';
import { partySchema, type Party } from './road/model.ts';
import { muster, startingChoices } from './road/muster.ts';
import { readyParty } from './road/ready-parties.ts';
import { previewOf, type Preview } from './view/board.ts';
import { featView, type FeatView } from './view/earned.ts';
import { heroViews, relicView, type HeroView, type RelicView } from './view/party.ts';
import type { FightPosition } from './view/view.ts';

function bestiaryEntry(id: (typeof ENEMY_IDS)[number]): { id: typeof id; name: string; text: string } {
  const { name, phases } = ENEMIES[id];
  const moves = phases.flatMap((phase) => phase.moves.map((move) => move.name));
  const traits = TRAIT_IDS.filter((trait) => phases.some((phase) => phase.traits?.[trait])).map(
    (trait) => TRAITS[trait].label ?? trait,
  );
  return {
    id,
    name,
    text: `${[...new Set(moves)].join(', ')}.${traits.length > 0 ? ` Traits: ${traits.join(', ')}.` : ''}`,
  };
}

export interface Rulebook {
  glossary: typeof GLOSSARY;
  tiers: { name: string; rule: string }[];
  enemies: ReturnType<typeof bestiaryEntry>[];
  relics: RelicView[];
  feats: FeatView[];
  classes: typeof CLASSES;
  partySize: number;
  /** Those who join an empty roster. */
  starters: typeof STARTERS;
}

const rulebook = (): Rulebook => ({
  glossary: GLOSSARY,
  tiers: TIERS.map(({ name, adds }) => ({ name, rule: adds ? TIER_RULES[adds] : '' })),
  enemies: ENEMY_IDS.map(bestiaryEntry),
  relics: RELIC_IDS.filter((id) => RELICS[id].source !== 'twist').map(relicView),
  feats: FEAT_IDS.map(featView),
  classes: CLASSES,
  partySize: PARTY_SIZE,
  starters: STARTERS,
});

/** The heroes that characters would make, each with every ability that they may start with. */
export interface Muster {
  heroes: HeroView[];
  pack: Party['pack'];
}

function heroesOf({ party, abilities }: Pick<ExpeditionOptions, 'party' | 'abilities'>): HeroView[] {
  return heroViews(muster(party, abilities));
}

export interface ExpeditionQueries {
  rulebook(input: null): Rulebook;
  muster(characters: Character[]): Muster;
  /** The party that a seed deals. */
  dealt(seed: number): HeroView[];
  daily(date: string): { heroes: HeroView[]; twist: RelicView };
  preview(input: FightPosition & { play: HeroAction }): Preview;
}

export const queries: Tasks<ExpeditionQueries> = {
  rulebook: { input: z.null(), run: rulebook },
  muster: {
    input: z.array(characterSchema).max(PARTY_SIZE),
    run(characters) {
      const party = muster(characters);
      const heroes = party.heroes.map((hero, index) =>
        hero.hired ? hero : { ...hero, abilities: startingChoices(characters[index]) },
      );
      return { heroes: heroViews({ ...party, heroes }), pack: party.pack };
    },
  },
  dealt: { input: seedSchema, run: (seed) => heroesOf(readyParty(seed)) },
  daily: { input: dateSchema, run: (date) => ({ heroes: heroesOf(dailyRoad(date)), twist: relicView(twistOn(date)) }) },
  preview: {
    input: z.object({
      party: partySchema,
      tier: tierSchema,
      region: regionSchema,
      fight: fightSchema,
      play: heroActionSchema,
    }),
    run({ party, fight, play, ...place }) {
      const setting = settingOf(party, place);
      if (!playsOf(setting, fight).some((legal) => sameAction(legal, play)))
        throw new Refusal('illegal', 'That cannot be done now.');
      return previewOf(setting, fight, play);
    },
  },
};
