// The dialogs that can be opened from anywhere. Their code is loaded on first use.
import { html, type TemplateResult } from 'lit';
import { call } from '../ui/bridge.ts';
import { showDialog } from '../ui/dialog.ts';
import { vars } from '../ui/format.ts';
import type { GameCard } from '../ui/game-card.ts';
import { activeShortcuts } from '../ui/shortcuts.ts';
import './about.ts';
import './settings-form.ts';

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};
const CONTROL = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
const SHELL_SHORTCUTS = [
  { keys: ['Alt ←', 'Alt →'], label: 'Back and forward' },
  { keys: [`${CONTROL} Shift H`], label: 'Home' },
  { keys: [`${CONTROL} Shift Y`], label: 'History' },
  { keys: [`${CONTROL} ,`], label: 'Settings' },
  { keys: [`${CONTROL} +`, `${CONTROL} −`], label: 'Zoom' },
];

const open = new Set<string>();

async function inform(
  heading: string,
  content: TemplateResult,
  style: Record<string, string | number> = {},
): Promise<void> {
  if (open.has(heading)) return;
  open.add(heading);
  await showDialog(
    (close) =>
      html`<dh-dialog heading=${heading} .style=${vars(style)} @close=${() => close()}>
        <div class="prose tinted">${content}</div>
        <button slot="actions" class="primary tinted" autofocus @click=${() => close()}>Done</button>
      </dh-dialog>`,
  );
  open.delete(heading);
}

export function showSettings(): Promise<void> {
  return inform('Settings', html`<dh-settings-form @about=${showAbout}></dh-settings-form>`);
}

export function showAbout(): Promise<void> {
  return inform('About Dicehall', html`<dh-about></dh-about>`, { width: '620px' });
}

export async function showHowToPlay(card: GameCard): Promise<void> {
  return inform(`How to play ${card.name}`, (await card.load()).howToPlay(), { width: '600px', hue: card.hue });
}

async function gameMenuShortcuts(): Promise<typeof SHELL_SHORTCUTS> {
  const menu = await call('app.gameMenu', null);
  return (menu.ok ? menu.value : []).flatMap(({ label, accelerator }) =>
    accelerator ? { label, keys: [accelerator.replace('CmdOrCtrl', CONTROL).replaceAll('+', ' ')] } : [],
  );
}

export async function showShortcuts(): Promise<void> {
  const onScreen = activeShortcuts().filter(({ label }) => label);
  const rows = [...onScreen, ...(await gameMenuShortcuts()), ...SHELL_SHORTCUTS].map(
    ({ keys, label }) =>
      html`<tr>
        <td>${label}</td>
        <td>${keys.map((key) => html`<kbd>${KEY_NAMES[key] ?? key}</kbd> `)}</td>
      </tr>`,
  );
  return inform(
    'Keyboard shortcuts',
    html`<table>
      <thead>
        <tr>
          <th>Action</th>
          <th>Keys</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`,
  );
}
