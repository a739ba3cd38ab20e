import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../../../../engine/core/result.ts';
import { sameName } from '../../../../engine/core/seats.ts';
import { describeFoes } from '../../../../engine/party/battle/foes.ts';
import { encounterSchema, UNKNOWN_MONSTER, type Encounter } from '../../../../engine/party/battle/model.ts';
import { monsterDifferences } from '../../../../engine/party/compare.ts';
import { treasureSchema, type EncounterSheet } from '../../../../engine/party/encounters/model.ts';
import { gameMasterNotes, knowsAll, monsterSchema } from '../../../../engine/party/monsters/model.ts';
import { monstersIn, monstersSchema } from '../../../../engine/party/monsters/model.ts';
import { guessPortrait } from '../../../../engine/party/monsters/portraits.ts';
import type { Monster, Monsters } from '../../../../engine/party/monsters/model.ts';
import { SHIPPED_MONSTERS } from '../../../../engine/party/monsters/shipped.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { LibraryList, LibraryView, SavedEncounter, SavedParty } from '../../../../preload/games/library.ts';
import type { Context } from '../../../context.ts';
import { NamedList } from './named-list.ts';

export const savedEncounterSchema = z.strictObject({
  name: z.string(),
  enemies: encounterSchema,
  notes: gameMasterNotes.optional(),
  treasure: treasureSchema.optional(),
});
export const savedPartySchema = z.strictObject({
  name: z.string(),
  members: z.array(z.string()).min(1, 'Pick at least one character.').max(LIMITS.party),
});

type StoredEncounter = SavedEncounter & { copies: Monsters };

/** Format 2 adds only optional parts. Its number keeps an earlier release from dropping them. */
const WITH_NOTES = [(older: unknown): unknown => older];

export const withPortrait = (monster: Monster): Monster => ({ portrait: guessPortrait(monster.name), ...monster });

function kindOf(monster: Monster, among: [string, Monster][]): string | undefined {
  return among.find(
    ([, other]) => sameName(other.name, monster.name) && monsterDifferences(other, monster).length === 0,
  )?.[0];
}

/** The bestiary, and the encounters and parties saved by name. */
export class Library {
  readonly monsters: NamedList<Monster>;
  /** An encounter follows the bestiary. Its copies serve only for monsters that are not in it. */
  readonly encounters: NamedList<StoredEncounter>;
  readonly parties: NamedList<SavedParty>;

  constructor(context: Context) {
    this.monsters = new NamedList(context, {
      name: 'bestiary',
      title: 'bestiary',
      thing: 'Monster',
      schema: monsterSchema,
      migrations: WITH_NOTES,
    });
    this.encounters = new NamedList(context, {
      name: 'encounters',
      title: 'saved encounters',
      thing: 'Encounter',
      schema: savedEncounterSchema
        .extend({ copies: monstersSchema })
        .refine(({ copies, enemies }) => knowsAll(copies, enemies)),
      migrations: WITH_NOTES,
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

  /** The player's own first. */
  bestiary(): Monster[] {
    return [...this.monsters.entries.map(({ value }) => value), ...Object.values(SHIPPED_MONSTERS)];
  }

  monstersFor(line: Pick<Encounter[number], 'kind'>[]): Monsters {
    const known = this.known();
    if (!knowsAll(known, line)) throw new Refusal('no-monster', UNKNOWN_MONSTER);
    return monstersIn(known, line);
  }

  saveEncounter(id: string | null, encounter: SavedEncounter): void {
    const stored = { ...encounter, copies: this.monstersFor(encounter.enemies) };
    if (id === null) this.encounters.add([stored]);
    else this.encounters.replace(id, stored);
  }

  sheetOf({ enemies, name, notes, treasure }: SavedEncounter): EncounterSheet {
    const monsters = this.monstersFor(enemies);
    return { name, notes, treasure, groups: enemies.map(({ kind, count }) => ({ monster: monsters[kind], count })) };
  }

  /** A monster that the bestiary lacks, or has with other numbers, stays the encounter's own. */
  fromSheet({ groups, ...rest }: EncounterSheet): StoredEncounter {
    const known = Object.entries(this.known());
    const enemies = groups.map(({ monster, count }) => {
      const kind = kindOf(monster, known);
      if (kind !== undefined) return { kind, count };
      known.push([randomUUID(), withPortrait(monster)]);
      return { kind: known[known.length - 1][0], count };
    });
    return { ...rest, enemies, copies: monstersIn(Object.fromEntries(known), enemies) };
  }

  /** Has encounters follow the bestiary for those of their own monsters that have since come into it. */
  adoptCopies(): void {
    const known = this.known();
    const own = this.monsters.entries.map(({ id, value }): [string, Monster] => [id, value]);
    const isCopy = (kind: string): boolean =>
      !Object.hasOwn(SHIPPED_MONSTERS, kind) && own.every(([id]) => id !== kind);
    const adopted = new Map(
      Object.keys(known)
        .filter(isCopy)
        .map((kind) => [kind, kindOf(known[kind], own)]),
    );
    if (![...adopted.values()].some(Boolean)) return;
    this.encounters.reviseAll((encounter) => {
      const enemies = encounter.enemies.map(({ kind, count }) => ({ kind: adopted.get(kind) ?? kind, count }));
      return { ...encounter, enemies, copies: monstersIn(known, enemies) };
    });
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
      encounters: this.encounters.entries.map(({ id, value: { copies, ...encounter } }) => ({
        id,
        ...encounter,
        description: describeFoes(encounter.enemies, monstersIn(monsters, encounter.enemies)),
      })),
      parties: this.parties.entries.map(({ id, value }) => ({ id, ...value })),
    };
  }
}
