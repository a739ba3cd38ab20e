import { html, type TemplateResult } from 'lit';
import type { PartyOptions } from '../../../../engine/party/battle/model.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import type { Table } from '../../../ui/match/table.ts';
import { roster } from '../roster/store.ts';
import { saveSheets } from '../sheets/commands.ts';
import './board.ts';
import { apply, cue } from './events.ts';
import './hand-over.ts';
import './run-table.ts';

export function offerToSave({ options }: { options: PartyOptions }): TemplateResult {
  return html`<button @click=${() => saveSheets(options.members)}>Save party…</button>`;
}

export const battleTable: Table<PartyTypes> = {
  board: (stage) => html`<dh-party-board .stage=${stage}></dh-party-board>`,
  apply,
  cue,
  // An order keeps its meaning for the next character. Real dice do not, and an ending must be seen before it is accepted.
  keepsChoice: (_shown, next, action) => action?.type !== 'roll' && (action?.type === 'undo' || !next.byHand?.ending),
  aside: ({ view, controls }) =>
    controls
      ? html`<dh-run-table .view=${view} .controls=${controls}>
          ${view.mode === 'command' && (!view.byHand || view.turn !== null) ? html`<dh-hand-over .controls=${controls}></dh-hand-over>` : ''}
        </dh-run-table>`
      : html``,
  giveUpNote: 'The party keeps the wounds and the experience that it has so far.',
  afterwards: offerToSave,
  beforeRematch: ({ view, options }) =>
    view.heroes.some(({ now }) => now.hp > 0)
      ? null
      : { label: 'Rest and rematch', run: () => roster.change('roster.rest', { ids: options.members }) },
};
