import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import openIcon from '~icons/lucide/folder-open';
import puzzleIcon from '~icons/lucide/puzzle';
import { CARDS } from '../../games/index.ts';
import { segments } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { go, replaceAddress } from '../../ui/route.ts';
import { View } from '../../ui/view.ts';
import { COMMANDS } from '../commands.ts';
import './fairness.ts';
import './match-list.ts';
import './statistics.ts';

const TABS = [
  { value: 'matches', content: 'Matches', panel: html`<dh-match-list></dh-match-list>` },
  { value: 'statistics', content: 'Statistics', panel: html`<dh-statistics></dh-statistics>` },
  { value: 'dice', content: 'Are the dice fair?', panel: html`<dh-fairness></dh-fairness>` },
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
    .segments {
      flex-wrap: nowrap;
    }
  `;

  @property() tab = 'matches';

  private show(tab: string): void {
    this.tab = tab;
    replaceAddress('history', tab);
  }

  override render(): TemplateResult {
    const { value, panel } = TABS.find(({ value }) => value === this.tab) ?? TABS[0];
    return html`<div class="page stack">
      <div class="row">
        ${segments({ label: 'Show', hideLabel: true, value, options: TABS, change: (tab) => this.show(tab) })}
        <span class="grow"></span>
        <button @click=${COMMANDS['open-match']}>${icon(openIcon)} Open a match…</button>
        ${CARDS.map(({ practice }) => practice && html`<button @click=${() => go(...practice.path)}>${icon(puzzleIcon)} ${practice.label}</button>`)}
      </div>
      ${panel}
    </div>`;
  }
}
