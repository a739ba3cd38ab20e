import { html } from 'lit';
import type { Trainer, Fighter, TeamEvent } from '../../../../../engine/pokemon/teams/model.ts';
import type { TeamTypes, TeamView } from '../../../../../engine/pokemon/teams/types.ts';
import type { Cue, Table } from '../../../../ui/match/table.ts';
import './board.ts';

function withTrainer(view: TeamView, side: number, changes: Partial<Trainer>): TeamView {
  return { ...view, camps: view.camps.with(side, { ...view.camps[side], ...changes }) as TeamView['camps'] };
}

function withFighter(
  view: TeamView,
  { side, place }: { side: number; place: number },
  changes: Partial<Fighter>,
): TeamView {
  const team = view.camps[side].team.map((fighter, at) => (at === place ? { ...fighter, ...changes } : fighter));
  return withTrainer(view, side, { team });
}

function apply(view: TeamView, event: TeamEvent): TeamView {
  switch (event.type) {
    case 'turn':
      return { ...view, turn: event.turn };
    case 'switch':
      return event.place < view.camps[event.side].team.length
        ? withTrainer(view, event.side, { active: event.place, effects: [] })
        : view;
    case 'health':
      return withFighter(view, event, { hp: event.hp });
    case 'status':
      return withFighter(view, event, { status: event.status });
    case 'faint':
      return withTrainer(withFighter(view, event, { hp: 0, status: null }), event.side, { effects: [] });
    default:
      return view;
  }
}

function cue(event: TeamEvent): Cue {
  switch (event.type) {
    case 'turn':
      return { ms: 60 };
    case 'health':
      return { ms: 620, sound: event.change > 0 ? 'gain' : 'hit' };
    case 'faint':
      return { ms: 650, sound: 'loss' };
    case 'end':
      return { ms: 300, sound: 'win' };
    case 'effect':
      return event.code === 'miss' ? { ms: 520, sound: 'miss' } : { ms: 520 };
    default:
      return { ms: 520 };
  }
}

export const teamTable: Table<TeamTypes> = {
  board: (stage) => html`<dh-team-board .stage=${stage}></dh-team-board>`,
  apply,
  cue,
  lobby: ['pokemon', 'teams'],
};
