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
  aside: ({ view, controls }) =>
    html`${controls && view.mode === 'command' && !view.byHand ? html`<dh-hand-over .controls=${controls}></dh-hand-over>` : ''}
    ${controls ? html`<dh-run-table .view=${view} .controls=${controls}></dh-run-table>` : ''}`,
  giveUpNote: 'The party keeps the wounds and the experience that it has so far.',
  afterwards: offerToSave,
  beforeRematch: ({ view, options }) =>
    view.heroes.some(({ now }) => now.hp > 0)
      ? null
      : { label: 'Rest and rematch', run: () => roster.change('roster.rest', { ids: options.members }) },
};
