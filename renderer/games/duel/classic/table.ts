import { html } from 'lit';
import type { DuelTypes } from '../../../../engine/duel/types.ts';
import type { Table } from '../../../ui/match/table.ts';
import './board.ts';
import { apply, cue } from './events.ts';

export const duelTable: Table<DuelTypes> = {
  board: (stage) => html`<dh-duel-board .stage=${stage}></dh-duel-board>`,
  apply,
  cue,
};
