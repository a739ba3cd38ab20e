import { html } from 'lit';
import { attempt, request } from '../../../ui/bridge.ts';
import { showDialog } from '../../../ui/dialog.ts';
import { reportSaved, toast } from '../../../ui/toasts.ts';
import { showNewestPosition } from '../lab/store.ts';
import { openReplays, takeReplays } from '../showdown/commands.ts';
import './imports-dialog.ts';
import { loadTeams } from './store.ts';

async function showImports(): Promise<void> {
  const imports = await request('teams.takeImports', null);
  if (imports.length === 0) return;
  await loadTeams();
  await showDialog((close) => html`<dh-team-imports .imports=${imports} @close=${() => close()}></dh-team-imports>`);
}

export async function openTeams(): Promise<void> {
  for (const arrival of (await attempt('teams.open', null)) ?? []) {
    if (arrival.kind === 'refused') toast(`${arrival.file}: ${arrival.message}`, { problem: true });
  }
  await showImports();
}

export async function saveTeams(): Promise<void> {
  reportSaved(await attempt('teams.saveAll', null));
}

export const COMMANDS = {
  'show-imports': showImports,
  'open-replays': openReplays,
  'take-replays': takeReplays,
  'show-position': showNewestPosition,
};
