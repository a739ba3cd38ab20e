import { html } from 'lit';
import { scoreOf } from '../../../engine/core/seats.ts';
import type { LeagueTypes } from '../../../engine/league/types.ts';
import type { TeamTypes } from '../../../engine/pokemon/teams/types.ts';
import type { Stage, Table } from '../../ui/match/table.ts';
import { teamTable } from '../pokemon/teams/battle/table.ts';
import './opponent-card.ts';
import { backdropOf } from './pieces.ts';

/** The two differ only in their options and jobs, which the team battle's board does not read. */
const asTeams = (stage: Stage<LeagueTypes>): Stage<TeamTypes> => stage as unknown as Stage<TeamTypes>;

function onward({ options: { league }, outcome }: Stage<LeagueTypes>): { label: string; path: string[] } {
  const afterLoss = league.mode === 'story' ? 'Try again' : 'See how far you came';
  return {
    label: outcome && scoreOf(outcome, 0) === 1 ? 'Continue' : afterLoss,
    path: ['pokemon', 'league', league.run],
  };
}

export const leagueTable: Table<LeagueTypes> = {
  ...(teamTable as unknown as Table<LeagueTypes>),
  board: (stage) =>
    html`<div .style=${`display: contents; ${backdropOf(stage.options.league.stop)}`}>
      ${teamTable.board(asTeams(stage))}
    </div>`,
  aside: (stage) => html`<dh-league-opponent .stage=${stage}></dh-league-opponent>${teamTable.aside?.(asTeams(stage))}`,
  onward,
  giveUpNote: 'It counts as a loss. In Story you can try again; in Ironman it ends the run.',
  lobby: ['pokemon', 'league'],
};
