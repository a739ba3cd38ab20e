import { html } from 'lit';
import type { PigEvent } from '../../../engine/pig/model.ts';
import type { PigTypes } from '../../../engine/pig/types.ts';
import type { Cue, Table } from '../../ui/match/table.ts';
import { apply } from './apply.ts';
import './board.ts';
import './coach.ts';

function cue(event: PigEvent): Cue {
  switch (event.type) {
    case 'round':
      return { ms: 0 };
    case 'roll':
      return { ms: 300, sound: 'roll' };
    case 'bust':
      return { ms: 900, sound: 'miss' };
    case 'wipe':
      return { ms: 1500, sound: 'loss' };
    case 'hold':
      return { ms: 600, sound: 'gain' };
    case 'leave':
      return { ms: 400 };
  }
}

export const pigTable: Table<PigTypes> = {
  board: (stage) => html`<dh-pig-board .stage=${stage}></dh-pig-board>`,
  aside: (stage) => html`<dh-pig-coach .stage=${stage}></dh-pig-coach>`,
  apply,
  cue,
  // Only within a turn whose dice the player has seen.
  keepsChoice: (shown, next) => shown.turnTotal > 0 && shown.mover === next.mover && shown.round === next.round,
};
