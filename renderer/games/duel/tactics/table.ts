import { html } from 'lit';
import type { TacticsTypes } from '../../../../engine/duel/tactics/types.ts';
import type { Table } from '../../../ui/match/table.ts';
import { decidingSwings } from '../../../ui/review/rounds/findings.ts';
import './board.ts';
import { apply, cue, keepsChoice } from './events.ts';
import './hint.ts';

export const tacticsTable: Table<TacticsTypes> = {
  board: (stage) => html`<dh-tactics-board .stage=${stage}></dh-tactics-board>`,
  apply,
  cue,
  keepsChoice,
  aside: (stage) =>
    html`${stage.controls && !stage.view.isDuelOver ? html`<dh-tactics-hint .stage=${stage}></dh-tactics-hint>` : ''}`,
  findings: (shown) => html`<dh-rounds-findings .shown=${shown} word="Round"></dh-rounds-findings>`,
  swings: decidingSwings,
  lobby: ['duel', 'tactics'],
};
