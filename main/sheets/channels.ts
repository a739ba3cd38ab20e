import { z } from 'zod';
import { LIMITS } from '../../engine/party/tables.ts';
import type { SheetCalls } from '../../preload/calls/sheets.ts';
import type { Context } from '../context.ts';
import { done, type Channels } from '../ipc/channel.ts';
import type { Roster } from '../roster/roster.ts';
import type { Inbox } from './inbox.ts';
import { saveParty, saveSheet, SHEET_FILES } from './save.ts';

const content = z.union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)]);

export function sheetChannels({ desktop }: Context, roster: Roster, inbox: Inbox): Channels<SheetCalls> {
  return {
    'sheets.open': {
      input: z.null(),
      run: done(async () =>
        inbox.receiveFiles(await desktop.chooseFiles({ title: 'Open sheets', kind: SHEET_FILES, many: true })),
      ),
    },
    'sheets.receive': {
      input: z.strictObject({ sheets: z.array(z.strictObject({ file: z.string().max(1000), content })).min(1) }),
      run: done(({ sheets }) => inbox.receive(sheets.map(({ file, content }) => ({ file, read: () => content })))),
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
