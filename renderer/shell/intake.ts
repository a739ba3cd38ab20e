// Files and pasted text can arrive on any screen. Main decides what each is.
import { attempt, drop, listen } from '../ui/bridge.ts';
import { firstPaint } from '../ui/first-paint.ts';
import { focusedElement } from '../ui/focus.ts';
import { go } from '../ui/route.ts';
import { toast } from '../ui/toasts.ts';
import { runCommand } from './commands.ts';

/** More than any text that is read, so that main can still tell that it is too large. */
const MOST_SENT = 2 ** 21;

async function showArrivals(): Promise<void> {
  for (const arrival of (await attempt('files.takeArrivals', null)) ?? []) {
    if (arrival.kind === 'match') go('review', arrival.id);
    else if (arrival.kind === 'command') void runCommand(arrival.command);
    else toast(`${arrival.file}: ${arrival.message}`, { problem: true });
  }
}

async function receiveFiles(dropped: FileList): Promise<void> {
  const read = async (file: File): Promise<{ name: string; content: Uint8Array }> => {
    const bytes = await file
      .slice(0, MOST_SENT)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    return { name: file.name, content: new Uint8Array(bytes) };
  };
  const files = [...dropped];
  const onDisk = drop(files);
  const others = files.filter((_file, index) => !onDisk[index]);
  if (others.length > 0) await attempt('files.receive', { files: await Promise.all(others.map(read)) });
}

function receive(event: Event, transfer: DataTransfer | null, source: string): void {
  const text = transfer?.getData('text/plain') ?? '';
  const target = event.type === 'paste' ? focusedElement() : event.composedPath()[0];
  const isTyping =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.selectionStart !== null);
  if (transfer?.files.length) void receiveFiles(transfer.files);
  // A stray word on the clipboard is no file, but a packed list on one line may be, and a link is told why not.
  else if (isTyping || !/[\n\r|]|^https?:\/\/\S+$/.test(text.trim())) return;
  else void attempt('files.receive', { files: [{ name: source, content: text.slice(0, MOST_SENT) }] });
  event.preventDefault();
}

export function welcomeFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer, 'Dropped text'));
  addEventListener('paste', (event) => event.defaultPrevented || receive(event, event.clipboardData, 'Pasted text'));
  listen('arrived', showArrivals);
  void firstPaint.then(showArrivals);
}
