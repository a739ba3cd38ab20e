import { ipcMain, type WebContents } from 'electron';
import { fail } from '../../engine/core/result.ts';
import type { Wire } from '../../preload/contract.ts';
import { isOwnPage } from '../window/pages.ts';
import type { Dispatch } from './dispatch.ts';

const CALL: Wire = 'dicehall:call';

/** The one way in: only the top frame of our own page, in our own window, is heard. */
export function openGate(screen: WebContents, dispatch: Dispatch): void {
  ipcMain.handle(CALL, ({ sender, senderFrame }, name: unknown, payload: unknown) => {
    const trusted = sender === screen && senderFrame === screen.mainFrame && isOwnPage(senderFrame.url);
    return trusted ? dispatch(name, payload) : fail('untrusted', 'Only the Dicehall window may call.');
  });
}
