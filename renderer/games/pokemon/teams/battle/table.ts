import { html } from 'lit';
import type { TeamEvent } from '../../../../../engine/pokemon/teams/model.ts';
import type { TeamTypes } from '../../../../../engine/pokemon/teams/types.ts';
import type { Cue, Table } from '../../../../ui/match/table.ts';
import '../hint/hint.ts';
import { decidingSwings } from '../../../../ui/review/rounds/findings.ts';
import { teamFindings } from '../review/findings.ts';
import { apply } from './apply.ts';
import './board.ts';
import { keepsChoice } from './keeps-choice.ts';

function cue(event: TeamEvent): Cue {
  switch (event.type) {
    case 'turn':
      return { ms: 60 };
    case 'rule':
    case 'unread':
      return { ms: 200 };
    case 'health':
      return { ms: 620, sound: event.change > 0 ? 'gain' : 'hit' };
    case 'faint':
      return { ms: 650, sound: 'loss' };
    case 'end':
      return { ms: 300 };
    case 'effect':
      if (event.code === 'mustrecharge') return { ms: 200 };
      return event.code === 'miss' ? { ms: 520, sound: 'miss' } : { ms: 520 };
    default:
      return { ms: 520 };
  }
}

export const teamTable: Table<TeamTypes> = {
  board: (stage) => html`<dh-team-board .stage=${stage}></dh-team-board>`,
  apply,
  cue,
  keepsChoice,
  aside: (stage) => html`${stage.controls ? html`<dh-team-hint .stage=${stage}></dh-team-hint>` : ''}`,
  findings: teamFindings,
  swings: decidingSwings,
  lobby: ['pokemon', 'teams'],
};
