import { z } from 'zod';
import { sameAction } from '../core/match.ts';
import { Refusal } from '../core/result.ts';
import type { Tasks } from '../core/task.ts';
import { characterSchema, type Character } from '../party/character.ts';
import { CLASSES } from '../party/tables.ts';
import { idsOf } from './content/effects.ts';
import { ENEMIES, ENEMY_IDS } from './content/enemies.ts';
import { GLOSSARY, labelOf } from './content/glossary.ts';
import { TRAITS } from './content/moves.ts';
import { PARTY_SIZE } from './content/numbers.ts';
import { RELIC_IDS } from './content/relics.ts';
import { TIER_RULES, TIERS } from './content/tiers.ts';
import { settingOf } from './fight/field.ts';
import { fightSchema, playSchema, type Play } from './fight/model.ts';
import { playsOf } from './fight/plays.ts';
import { regionSchema, tierSchema } from './model.ts';
import { partySchema, type Party } from './road/model.ts';
import { muster, startingChoices } from './road/muster.ts';
import { previewOf, type Preview } from './view/board.ts';
import { heroViews, relicView, type HeroView } from './view/party.ts';
import type { FightPosition } from './view/view.ts';

function bestiaryEntry(id: (typeof ENEMY_IDS)[number]): { id: typeof id; name: string; text: string } {
  const { name, phases } = ENEMIES[id];
  const moves = phases.flatMap((phase) => phase.moves.map((move) => move.name));
  const traits = TRAITS.filter((trait) => phases.some((phase) => phase.traits?.[trait])).map(labelOf);
  return {
    id,
    name,
    text: `${[...new Set(moves)].join(', ')}.${traits.length > 0 ? ` Traits: ${traits.join(', ')}.` : ''}`,
  };
}

export interface Rulebook {
  glossary: { term: keyof typeof GLOSSARY; label: string; text: string }[];
  tiers: { name: string; rule: string }[];
  enemies: ReturnType<typeof bestiaryEntry>[];
  relics: ReturnType<typeof relicView>[];
  classes: typeof CLASSES;
  partySize: number;
}

const rulebook = (): Rulebook => ({
  glossary: idsOf(GLOSSARY).map((term) => ({ term, label: labelOf(term), text: GLOSSARY[term] })),
  tiers: TIERS.map(({ name, adds }) => ({ name, rule: adds ? TIER_RULES[adds] : '' })),
  enemies: ENEMY_IDS.map(bestiaryEntry),
  relics: RELIC_IDS.map(relicView),
  classes: CLASSES,
  partySize: PARTY_SIZE,
});

/** The heroes that characters would make, each with every ability that they may start with. */
export interface Muster {
  heroes: HeroView[];
  pack: Party['pack'];
}

export interface ExpeditionQueries {
  rulebook(input: null): Rulebook;
  muster(characters: Character[]): Muster;
  preview(input: FightPosition & { play: Play }): Preview;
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
  preview: {
    input: z.object({
      party: partySchema,
      tier: tierSchema,
      region: regionSchema,
      fight: fightSchema,
      play: playSchema,
    }),
    run({ party, fight, play, ...place }) {
      const setting = settingOf(party, place);
      if (!playsOf(setting, fight).some((legal) => sameAction(legal, play)))
        throw new Refusal('illegal', 'That cannot be done now.');
      return previewOf(setting, fight, play);
    },
  },
};
