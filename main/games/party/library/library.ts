import { z } from 'zod';
import { Refusal } from '../../../../engine/core/result.ts';
import { describeFoes } from '../../../../engine/party/battle/foes.ts';
import { encounterSchema, UNKNOWN_MONSTER, type Encounter } from '../../../../engine/party/battle/model.ts';
import { knowsAll, monsterSchema, monstersIn, monstersSchema } from '../../../../engine/party/monsters/model.ts';
import type { Monster, Monsters } from '../../../../engine/party/monsters/model.ts';
import { SHIPPED_MONSTERS } from '../../../../engine/party/monsters/shipped.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { LibraryList, LibraryView, SavedEncounter, SavedParty } from '../../../../preload/games/library.ts';
import type { Context } from '../../../context.ts';
import { NamedList } from './named-list.ts';

export const savedEncounterSchema = z.strictObject({ name: z.string(), enemies: encounterSchema });
export const savedPartySchema = z.strictObject({
  name: z.string(),
  members: z.array(z.string()).min(1, 'Pick at least one character.').max(LIMITS.party),
});

/** The bestiary, and the encounters and parties saved by name. */
export class Library {
  readonly monsters: NamedList<Monster>;
  /** An encounter follows the bestiary. Its copies serve only for monsters that have been deleted. */
  readonly encounters: NamedList<SavedEncounter & { copies: Monsters }>;
  readonly parties: NamedList<SavedParty>;

  constructor(context: Context) {
    this.monsters = new NamedList(context, {
      name: 'bestiary',
      title: 'bestiary',
      thing: 'Monster',
      schema: monsterSchema,
    });
    this.encounters = new NamedList(context, {
      name: 'encounters',
      title: 'saved encounters',
      thing: 'Encounter',
      schema: savedEncounterSchema
        .extend({ copies: monstersSchema })
        .refine(({ copies, enemies }) => knowsAll(copies, enemies)),
    });
    this.parties = new NamedList(context, {
      name: 'parties',
      title: 'saved parties',
      thing: 'Party',
      schema: savedPartySchema,
    });
  }

  /** Every monster that can fight. */
  known(): Monsters {
    const copies = this.encounters.entries.flatMap(({ value }) => Object.entries(value.copies));
    const own = this.monsters.entries.map(({ id, value }) => [id, value] as const);
    return Object.fromEntries([...copies, ...Object.entries(SHIPPED_MONSTERS), ...own]);
  }

  monstersFor(line: Pick<Encounter[number], 'kind'>[]): Monsters {
    const known = this.known();
    if (!knowsAll(known, line)) throw new Refusal('no-monster', UNKNOWN_MONSTER);
    return monstersIn(known, line);
  }

  saveEncounter(id: string | null, encounter: SavedEncounter): void {
    this.encounters.save(id, { ...encounter, copies: this.monstersFor(encounter.enemies) });
  }

  delete(list: LibraryList, id: string): void {
    if (list === 'monsters') {
      const known = this.known();
      this.encounters.reviseAll((encounter) => ({ ...encounter, copies: monstersIn(known, encounter.enemies) }));
    }
    this[list].delete(id);
  }

  view(): LibraryView {
    const monsters = this.known();
    return {
      monsters,
      own: this.monsters.entries.map(({ id }) => id),
      shipped: Object.keys(SHIPPED_MONSTERS),
      encounters: this.encounters.entries.map(({ id, value: { name, enemies } }) => ({
        id,
        name,
        enemies,
        description: describeFoes(enemies, monstersIn(monsters, enemies)),
      })),
      parties: this.parties.entries.map(({ id, value }) => ({ id, ...value })),
    };
  }
}
