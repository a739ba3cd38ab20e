import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import backIcon from '~icons/lucide/arrow-left';
import type { Catalog } from '../../../../engine/party/queries.ts';
import { segments, namedOptions } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { View } from '../../../ui/view.ts';
import '../campaign/campaign-list.ts';
import './encounter-list.ts';
import './monster-list.ts';
import './party-list.ts';
import { shownList, type ShownList } from './store.ts';

const LISTS: ShownList[] = ['monsters', 'encounters', 'parties', 'campaigns'];

/** The game master's lists, which stand in the roster's place. */
@customElement('dh-library')
export class LibraryCard extends View {
  static override styles = css`
    .card {
      height: 100%;
      padding: var(--space-3);
      gap: var(--space-2);
    }
    .card .segments {
      flex-wrap: nowrap;
      gap: 0;
      margin-inline: calc(-1 * var(--space-1));
      padding: 2px;
    }
    .segments > .option {
      flex: 1 1 auto;
      padding: 6px 2px;
      font-size: 0.8rem;
    }
  `;

  @property({ attribute: false }) catalog!: Catalog;
  @property() list: ShownList = 'monsters';

  override render(): TemplateResult {
    const options = namedOptions(LISTS);
    const lists = {
      monsters: html`<dh-monster-list .catalog=${this.catalog}></dh-monster-list>`,
      encounters: html`<dh-encounter-list></dh-encounter-list>`,
      campaigns: html`<dh-campaign-list></dh-campaign-list>`,
      parties: html`<dh-party-list></dh-party-list>`,
    };
    return html`<section class="card stack" aria-labelledby="heading">
      <div class="row tight spread">
        <h2 id="heading">Game master</h2>
        <button class="quiet small" aria-label="Back to the roster" @click=${() => shownList.set(null)}>
          ${icon(backIcon)} Roster
        </button>
      </div>
      ${segments({ label: 'List', hideLabel: true, value: this.list, options, change: (list) => shownList.set(list) })}
      ${lists[this.list]}
    </section>`;
  }
}
