import { html } from 'lit';
import type { TeamTypes } from '../../../../../engine/pokemon/teams/types.ts';
import { attempt } from '../../../../ui/bridge.ts';
import type { Table } from '../../../../ui/match/table.ts';
import { labButton } from '../../lab/store.ts';
import '../hint/hint.ts';
import { decidingSwings } from '../../../../ui/review/rounds/findings.ts';
import { teamFindings } from '../review/findings.ts';
import { apply } from './apply.ts';
import './board.ts';
import { cue } from './cue.ts';
import { keepsChoice } from './keeps-choice.ts';

export const teamTable: Table<TeamTypes> = {
  board: (stage) => html`<dh-team-board .stage=${stage}></dh-team-board>`,
  apply,
  cue,
  keepsChoice,
  aside: (stage) => html`${stage.controls ? html`<dh-team-hint .stage=${stage}></dh-team-hint>` : ''}`,
  findings: teamFindings,
  swings: decidingSwings,
  reviewTools: ({ view }, at) => labButton(() => attempt('lab.situationAt', at), view.chooser === null),
  lobby: ['pokemon', 'teams'],
};
