import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import openIcon from '~icons/lucide/folder-open';
import puzzleIcon from '~icons/lucide/puzzle';
import { segments } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { go, replaceAddress } from '../../ui/route.ts';
import { View } from '../../ui/view.ts';
import { COMMANDS } from '../commands.ts';
import './deleted.ts';
import './fairness.ts';
import { listUnfinished } from './match-list.ts';
import './mistakes.ts';
import './standings.ts';
import './statistics.ts';

const openMatch = html`<button @click=${() => COMMANDS['open-match']()}>${icon(openIcon)} Open a match…</button>`;
const practise = html`<button @click=${() => go('history', 'mistakes')}>
  ${icon(puzzleIcon)} Practise my mistakes
</button>`;

const TABS = [
  { value: 'matches', content: 'Matches', panel: html`<dh-match-list></dh-match-list>`, action: openMatch },
  { value: 'standings', content: 'Standings', panel: html`<dh-standings></dh-standings>` },
  { value: 'statistics', content: 'Statistics', panel: html`<dh-statistics></dh-statistics>`, action: practise },
  { value: 'dice', content: 'Are the dice fair?', panel: html`<dh-fairness></dh-fairness>` },
  { value: 'deleted', content: 'Recently deleted', panel: html`<dh-deleted></dh-deleted>` },
];

@customElement('dh-history')
export class HistoryScreen extends View {
  static override styles = css`
    :host {
      height: 100%;
    }
    .page {
      min-height: 100%;
      padding-top: 0;
    }
    .page > :last-child {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 1fr);
    }
    .segments > .option {
      flex: auto;
    }
  `;

  @property() tab = 'matches';

  private show(tab: string): void {
    this.tab = tab;
    replaceAddress('history', tab);
  }

  override render(): TemplateResult {
    // A board needs the whole window.
    if (this.tab === 'mistakes') return html`<dh-mistakes></dh-mistakes>`;
    if (this.tab === 'unfinished') listUnfinished();
    const { value, panel, action } = TABS.find(({ value }) => value === this.tab) ?? TABS[0];
    return html`<div class="page stack">
      <div class="row spread">
        ${segments({ label: 'Show', hideLabel: true, value, options: TABS, change: (tab) => this.show(tab) })} ${action}
      </div>
      ${panel}
    </div>`;
  }
}
