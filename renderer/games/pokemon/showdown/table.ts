import { html } from 'lit';
import type { ReplayEvent, ReplayTypes } from '../../../../engine/pokemon/showdown/model.ts';
import type { TeamEvent } from '../../../../engine/pokemon/teams/model.ts';
import type { Table } from '../../../ui/match/table.ts';
import { decidingSwings } from '../../../ui/review/rounds/findings.ts';
import { labButton } from '../lab/store.ts';
import { apply } from '../teams/battle/apply.ts';
import '../teams/battle/board.ts';
import { cue } from '../teams/battle/cue.ts';
import { playOn } from '../teams/play-on.ts';
import { teamFindings } from '../teams/review/findings.ts';
import { guessesInWords } from './guess-words.ts';
import { teamsButton } from './teams-dialog.ts';

const isOfBattle = (event: ReplayEvent): event is TeamEvent => event.type !== 'chat' && event.type !== 'ending';

const NOTE =
  "Chances are Expert's estimates, made less sure to fit games between people. A choice is called an error only if it " +
  'looked wrong from what its side had seen, and under other guesses at the teams too.';

/** A Showdown replay, on the board of team battles. */
export const replayTable: Table<ReplayTypes> = {
  board: (stage) => html`<dh-team-board strangers .stage=${stage}></dh-team-board>`,
  apply: (view, event) => (isOfBattle(event) ? { ...view, ...apply(view, event) } : view),
  cue: (event) => (isOfBattle(event) ? cue(event) : { ms: 120 }),
  findings: (shown) => teamFindings(shown, NOTE),
  swings: decidingSwings,
  reviewTools(stage, at) {
    const { view, settled } = stage;
    return html`${teamsButton(stage, at)} ${labButton(() => view.situation, !settled, guessesInWords(view))}`;
  },
  playFrom: ({ view, seats }, seat) => playOn(view.situation, seat, seats[seat].name),
  retired: true,
  lobby: ['pokemon', 'teams'],
};
