import { html } from 'lit';
import { attempt } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { go, route } from '../../../ui/route.ts';
import './intake-dialog.ts';

export const openReplays = (): Promise<unknown> => attempt('replays.open', null);

export async function takeReplays(): Promise<void> {
  const wantsHistory = await showDialog<boolean>(
    (close) =>
      html`<dh-replay-intake @close=${({ detail }: CustomEvent<boolean>) => close(detail)}></dh-replay-intake>`,
  );
  // History, if it is open, is built anew so that it lists them.
  if (route.value[0] === 'history') go('history', route.value[1] === 'matches' ? '' : 'matches');
  else if (wantsHistory) go('history');
}
