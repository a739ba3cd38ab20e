import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { fail } from '../../engine/core/result.ts';
import type { Wire } from '../../preload/contract.ts';
import { isOwnPage } from '../window/pages.ts';
import type { Dispatch } from './dispatch.ts';

const CALL: Wire = 'dicehall:call';
const DROP: Wire = 'dicehall:drop';

/** The one way in: only the top frame of our own page, in our own window, is heard. */
export function openGate(
  screen: WebContents,
  { dispatch, openFiles }: { dispatch: Dispatch; openFiles(paths: string[]): unknown },
): void {
  const isTrusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === screen && senderFrame === screen.mainFrame && isOwnPage(senderFrame.url);
  ipcMain.handle(CALL, (event, name: unknown, payload: unknown) =>
    isTrusted(event) ? dispatch(name, payload) : fail('untrusted', 'Only the Dicehall window may call.'),
  );
  // The bridge finds these paths itself, from files that the player dropped. A page cannot name one.
  ipcMain.on(DROP, (event, paths: unknown) => {
    if (isTrusted(event) && Array.isArray(paths)) openFiles(paths.filter((path) => typeof path === 'string'));
  });
}
