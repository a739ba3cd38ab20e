import { z } from 'zod';
import { unwrap } from '../../../../engine/core/result.ts';
import { encounterFileName, formatEncounterSheet } from '../../../../engine/party/encounters/format.ts';
import { parseTreasure } from '../../../../engine/party/encounters/treasure.ts';
import { monsterSchema, withoutDefaults } from '../../../../engine/party/monsters/model.ts';
import { formatMonsterSheet, monsterFileName } from '../../../../engine/party/monsters/format.ts';
import { tidyNotes } from '../../../../engine/party/sheet/free-text.ts';
import { readCharacterName } from '../../../../engine/party/sheet/names.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { LibraryCalls } from '../../../../preload/games/library.ts';
import type { Context } from '../../../context.ts';
import { changesOf, type Channels } from '../../../ipc/channel.ts';
import type { Roster } from '../roster/roster.ts';
import { saveSheet } from '../sheets/save.ts';
import { forPrinting } from './for-printing.ts';
import { savedEncounterSchema, savedPartySchema, type Library } from './library.ts';

const id = z.uuid().nullable();
const listed = z.strictObject({ list: z.enum(['monsters', 'encounters', 'parties']), id: z.string() });

export function libraryChannels(context: Context, library: Library, roster: Roster): Channels<LibraryCalls> {
  const { desktop } = context;
  const channel = changesOf(() => library.view());
  return {
    'library.get': { input: z.null(), run: () => library.view() },
    'library.saveMonster': channel(
      z.strictObject({ id, monster: monsterSchema.omit({ plural: true }) }),
      ({ id, monster }) => {
        const name = unwrap(readCharacterName(monster.name));
        library.monsters.save(id, withoutDefaults({ ...monster, name, notes: tidyNotes(monster.notes ?? '') }));
      },
    ),
    'library.saveEncounter': channel(
      savedEncounterSchema.extend({ id, treasure: z.string().max(LIMITS.noteLength).optional() }),
      ({ id, name, enemies, ...typed }) => {
        const notes = tidyNotes(typed.notes ?? '');
        const treasure = unwrap(parseTreasure(typed.treasure ?? ''));
        const extras = { ...(notes && { notes }), ...(treasure.length > 0 && { treasure }) };
        library.saveEncounter(id, { name: unwrap(readCharacterName(name)), enemies, ...extras });
      },
    ),
    'library.saveParty': channel(savedPartySchema.extend({ id }), ({ id, ...party }) =>
      id === null ? library.parties.add([party]) : library.parties.replace(id, party),
    ),
    'library.delete': channel(listed, ({ list, id }) => library.delete(list, id)),
    'library.undelete': channel(listed, ({ list, id }) => library[list].undelete(id)),
    'library.saveMonsterSheet': {
      input: z.strictObject({ id: z.string() }),
      run({ id }) {
        const monster = library.monstersFor([{ kind: id }])[id];
        return saveSheet(desktop, monsterFileName(monster), formatMonsterSheet(monster));
      },
    },
    'library.saveEncounterSheet': {
      input: z.strictObject({ id: z.string() }),
      run({ id }) {
        const sheet = library.sheetOf(library.encounters.find(id));
        return saveSheet(desktop, encounterFileName(sheet), formatEncounterSheet(sheet));
      },
    },
    'library.printEncounter': {
      input: savedEncounterSchema,
      async run(encounter) {
        const printed = await forPrinting(
          context,
          library,
          encounter,
          roster.party.map((id) => roster.find(id)),
        );
        const { saveEncounterPdf } = await import('../print/save.ts');
        return saveEncounterPdf(desktop, printed);
      },
    },
  };
}
