import { html } from 'lit';
import type { PigEvent } from '../../../engine/pig/model.ts';
import type { PigTypes, PigView } from '../../../engine/pig/types.ts';
import type { Cue, Table } from '../../ui/match/table.ts';
import './board.ts';
import './coach.ts';

function apply(view: PigView, event: PigEvent): PigView {
  if (event.type === 'round') return { ...view, round: event.round };
  if (event.type === 'roll') {
    const { turnTotal } = event;
    return { ...view, last: event, turnTotal, standing: view.standing && { ...view.standing, turnTotal } };
  }
  const scores = view.scores.with(event.side, event.type === 'wipe' ? 0 : event.score) as PigView['scores'];
  return { ...view, last: event, turnTotal: 0, scores };
}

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
      return { ms: 600, sound: event.wins ? 'win' : 'gain' };
  }
}

export const pigTable: Table<PigTypes> = {
  board: (stage) => html`<dh-pig-board .stage=${stage}></dh-pig-board>`,
  aside: (stage) => html`<dh-pig-coach .stage=${stage}></dh-pig-coach>`,
  apply,
  cue,
};
