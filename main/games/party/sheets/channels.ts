import { z } from 'zod';
import type { Character } from '../../../../engine/party/character.ts';
import { sheetFileName } from '../../../../engine/party/sheet/file-name.ts';
import { formatSheet } from '../../../../engine/party/sheet/format.ts';
import { meaningfulLines } from '../../../../engine/party/sheet/lines.ts';
import { looksLikeSheet } from '../../../../engine/party/sheet/sections.ts';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { SheetCalls } from '../../../../preload/games/sheets.ts';
import { done, changesOf, type Channels } from '../../../ipc/channel.ts';
import type { Shared } from '../../../shared.ts';
import type { Library } from '../library/library.ts';
import { presentState } from '../roster/present-state.ts';
import type { Roster } from '../roster/roster.ts';
import { Inbox } from './inbox.ts';
import { sheetKinds } from './kinds.ts';
import { saveParty, saveSheet, SHEET_FILES } from './save.ts';

export function sheetChannels(
  { desktop, intake, matches }: Shared,
  roster: Roster,
  library: Library,
): Channels<SheetCalls> {
  const inbox = new Inbox(sheetKinds(roster, library, matches), () => library.bestiary());
  intake.register({
    recognises: ({ text }) => looksLikeSheet(meaningfulLines(text)),
    takesTheRest: true,
    receive(files) {
      inbox.receive(files);
      return [{ kind: 'command', command: 'party.show-inbox' }];
    },
  });

  const present = (id: string): Character => presentState(matches, roster.find(id));
  return {
    'sheets.open': {
      input: z.null(),
      run: done(() => intake.choose({ title: 'Open sheets', kind: SHEET_FILES, many: true })),
    },
    'sheets.inbox': { input: z.null(), run: () => inbox.view() },
    'sheets.settle': changesOf(() => inbox.view())(
      z.strictObject({ tokens: z.array(z.string()), choice: z.enum(['replace', 'keep-both', 'skip']) }),
      ({ tokens, choice }) => inbox.settle(tokens, choice),
    ),
    'sheets.clearInbox': {
      input: z.strictObject({ deliveries: z.int() }),
      run: done(({ deliveries }) => inbox.clear(deliveries)),
    },
    'sheets.save': {
      input: z.strictObject({ id: z.string() }),
      async run({ id }) {
        const character = present(id);
        const file = await saveSheet(desktop, sheetFileName(character), formatSheet(character));
        return file ? [file] : [];
      },
    },
    'sheets.saveParty': {
      input: z.strictObject({ ids: z.array(z.string()).min(1).max(LIMITS.party) }),
      run: ({ ids }) => saveParty(desktop, ids.map(present)),
    },
  };
}
