import { z } from 'zod';
import { LIMITS } from '../../../../engine/party/tables.ts';
import type { SheetCalls } from '../../../../preload/games/sheets.ts';
import { done, type Channels } from '../../../ipc/channel.ts';
import type { Shared } from '../../../shared.ts';
import type { Roster } from '../roster/roster.ts';
import { Inbox } from './inbox.ts';
import { saveParty, saveSheet, SHEET_FILES } from './save.ts';

export function sheetChannels({ desktop, intake }: Shared, roster: Roster): Channels<SheetCalls> {
  const inbox = new Inbox(roster);
  intake.register({
    receive(files) {
      inbox.receive(files);
      return [{ kind: 'command', command: 'party.show-inbox' }];
    },
  });
  return {
    'sheets.open': {
      input: z.null(),
      run: done(() => intake.choose({ title: 'Open sheets', kind: SHEET_FILES, many: true })),
    },
    'sheets.inbox': { input: z.null(), run: () => inbox.view() },
    'sheets.settle': {
      input: z.strictObject({ token: z.string(), choice: z.enum(['replace', 'keep-both', 'skip']) }),
      run({ token, choice }) {
        inbox.settle(token, choice);
        return inbox.view();
      },
    },
    'sheets.clearInbox': { input: z.null(), run: done(() => inbox.clear()) },
    'sheets.save': {
      input: z.strictObject({ id: z.string() }),
      run: ({ id }) => saveSheet(desktop, roster.find(id).character),
    },
    'sheets.saveParty': {
      input: z.strictObject({ ids: z.array(z.string()).min(1).max(LIMITS.party) }),
      run: ({ ids }) =>
        saveParty(
          desktop,
          ids.map((id) => roster.find(id).character),
        ),
    },
  };
}
