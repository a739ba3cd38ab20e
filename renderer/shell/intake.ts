// Sheets can arrive on any screen: from the menu, a drop, a paste or the command line. So can a dropped match file.
import type { SheetInbox } from '../../preload/calls/sheets.ts';
import type * as Sheets from '../games/party/sheets/commands.ts';
import { attempt, listen } from '../ui/bridge.ts';
import { focusedElement } from '../ui/focus.ts';
import { go } from '../ui/route.ts';

/** More than any sheet, so that main can still tell that a file is too large without it being read whole. */
const MOST_SENT = 2 ** 21;
const MOST_SENT_OF_MATCH = 2 ** 25 + 1;

const sheets = (): Promise<typeof Sheets> => import('../games/party/sheets/commands.ts');

export async function runSheetCommand(command: keyof typeof Sheets.SHEET_COMMANDS): Promise<void> {
  await (await sheets()).SHEET_COMMANDS[command]();
}

async function present(inbox?: SheetInbox): Promise<void> {
  if (inbox && inbox.opened.length + inbox.refused.length + inbox.clashes.length > 0)
    await (await sheets()).presentInbox(inbox);
}

async function receiveMatch(file: File): Promise<void> {
  const opened = await attempt('history.receive', { text: await file.slice(0, MOST_SENT_OF_MATCH).text() });
  if (opened) go('review', opened.id);
}

async function receiveFiles(dropped: FileList): Promise<void> {
  const { matches = [], files = [] } = Object.groupBy(dropped, ({ name }) =>
    name.endsWith('.dicehall-match') ? 'matches' : 'files',
  );
  const read = async (file: File): Promise<{ file: string; content: Uint8Array }> => {
    // A dropped folder cannot be read, and is reported as empty.
    const bytes = await file
      .slice(0, MOST_SENT)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    return { file: file.name, content: new Uint8Array(bytes) };
  };
  for (const match of matches) await receiveMatch(match);
  if (files.length > 0) await attempt('sheets.receive', { sheets: await Promise.all(files.map(read)) });
}

function receive(event: Event, transfer: DataTransfer | null, source: string): void {
  const text = transfer?.getData('text/plain') ?? '';
  const target = event.type === 'paste' ? focusedElement() : event.composedPath()[0];
  const isTyping =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.selectionStart !== null);
  if (transfer?.files.length) void receiveFiles(transfer.files);
  else if (isTyping || !/[\n\r]/.test(text.trim())) return;
  else void attempt('sheets.receive', { sheets: [{ file: source, content: text.slice(0, MOST_SENT) }] });
  event.preventDefault();
}

export function welcomeSheets(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer, 'Dropped text'));
  addEventListener('paste', (event) => event.defaultPrevented || receive(event, event.clipboardData, 'Pasted text'));
  listen('inbox', present);
  void attempt('sheets.inbox', null).then(present);
}
