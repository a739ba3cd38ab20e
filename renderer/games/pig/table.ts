import { html } from 'lit';
import type { PigEvent } from '../../../engine/pig/model.ts';
import type { PigTypes } from '../../../engine/pig/types.ts';
import { THROW_MS } from '../../ui/die.ts';
import type { Cue, Table } from '../../ui/match/table.ts';
import { apply } from './apply.ts';
import './board.ts';
import './coach.ts';
import { NERVES } from './mood.ts';

const THROW: Cue['causes'] = [{ name: 'die', ms: THROW_MS, sound: 'roll' }];

function cue(event: PigEvent): Cue {
  switch (event.type) {
    case 'round':
      return { ms: 0 };
    case 'roll':
      return { causes: THROW, ms: 60, sound: event.turnTotal >= NERVES.scared ? 'whimper' : 'oink' };
    case 'bust':
      return { causes: THROW, ms: 1000, sound: 'squeal' };
    case 'wipe':
      return { causes: THROW, ms: 1500, sound: 'bust' };
    case 'hold':
      return { ms: 600, sound: 'coins' };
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
