import { html, type TemplateResult } from 'lit';
import { winnerOf } from '../../../../engine/core/seats.ts';
import type { BattleAction, PartyOptions } from '../../../../engine/party/battle/model.ts';
import type { BattleView } from '../../../../engine/party/battle/view.ts';
import type { PartyTypes } from '../../../../engine/party/types.ts';
import type { Stage, Table } from '../../../ui/match/table.ts';
import { go, route } from '../../../ui/route.ts';
import { awardButton } from '../campaign/award-dialog.ts';
import { typedTreasure } from '../library/encounter-dialog.ts';
import { roster } from '../roster/store.ts';
import { saveSheets } from '../sheets/commands.ts';
import '../table/board.ts';
import { isAtTable } from '../table/pieces.ts';
import '../table/tools.ts';
import './board.ts';
import { cue } from './cues.ts';
import { apply } from './events.ts';
import { turnsOf } from './findings.ts';
import './hand-over.ts';

export function offerToSave({ options }: { options: PartyOptions }): TemplateResult {
  return html`<button @click=${() => saveSheets(options.members)}>Save party…</button>`;
}

function afterwards(stage: Stage<PartyTypes>): TemplateResult {
  const { members, evening, treasure } = stage.options;
  const offer = {
    members,
    evening,
    match: route.value[1],
    treasure: typedTreasure(treasure),
    experience: stage.view.table?.suggestedExperience,
  };
  const isWon = stage.outcome !== null && winnerOf(stage.outcome) === 0;
  return html`${isWon ? awardButton(offer) : ''}
  ${evening ? html`<button @click=${() => go('party', 'campaign', evening.campaign, evening.evening)}>Back to the evening</button>` : offerToSave(stage)}`;
}

/** An order keeps its meaning for the next character. Real dice do not, and an ending must be seen before it is accepted. */
function keepsChoice(shown: BattleView, next: BattleView, action: BattleAction | null): boolean {
  if (!next.table) return !next.byHand?.ending;
  if (action === null || action.type === 'play' || action.type === 'finish') return false;
  return action.type !== 'end-turn' || shown.table?.acting === next.table.acting;
}

function aside({ view, controls, options }: Stage<PartyTypes>): TemplateResult {
  if (!controls) return html``;
  if (isAtTable(view)) {
    return html`<dh-table-tools .view=${view} .controls=${controls} .notes=${options.notes ?? ''}></dh-table-tools>`;
  }
  if (view.byHand) return html`<button @click=${() => controls.act({ type: 'to-table' })}>Go on at the table</button>`;
  return view.mode === 'command' ? html`<dh-hand-over .controls=${controls}></dh-hand-over>` : html``;
}

export const battleTable: Table<PartyTypes> = {
  board: (stage) =>
    stage.view.table
      ? html`<dh-table-board .stage=${stage}></dh-table-board>`
      : html`<dh-party-board .stage=${stage}></dh-party-board>`,
  apply,
  cue,
  keepsChoice,
  aside,
  findings: (shown) => html`<dh-battle-findings .shown=${shown}></dh-battle-findings>`,
  swings: turnsOf,
  giveUpNote: 'The party keeps the wounds and the experience that it has so far.',
  afterwards,
  beforeRematch: ({ view, options }) =>
    view.heroes.some(({ now }) => now.hp > 0)
      ? null
      : { label: 'Rest and rematch', run: () => roster.change('roster.rest', { ids: options.members }) },
};
