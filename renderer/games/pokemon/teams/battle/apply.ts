import type { Effect, Fighter, TeamEvent, Trainer } from '../../../../../engine/pokemon/teams/model.ts';
import type { TeamView } from '../../../../../engine/pokemon/teams/types.ts';

type At = { side: number; place: number };

/** The effects that a sprite wears, and so cannot wait for the end of the turn. */
const WORN: Record<string, Effect> = {
  'start:substitute': { id: 'substitute', label: 'Substitute', helps: true },
  'start:reflect': { id: 'reflect', label: 'Reflect', helps: true },
  'start:lightscreen': { id: 'lightscreen', label: 'Light Screen', helps: true },
};

function withTrainer(view: TeamView, side: number, changes: Partial<Trainer>): TeamView {
  return {
    ...view,
    trainers: view.trainers.with(side, { ...view.trainers[side], ...changes }) as TeamView['trainers'],
  };
}

function withFighter(view: TeamView, { side, place }: At, changes: Partial<Fighter>): TeamView {
  const team = view.trainers[side].team.map((fighter, at) => (at === place ? { ...fighter, ...changes } : fighter));
  return withTrainer(view, side, { team });
}

function withSwitch(view: TeamView, { side, place }: At, entrant?: Fighter): TeamView {
  const { team } = view.trainers[side];
  if (place < team.length) return withTrainer(view, side, { active: place, effects: [] });
  if (!entrant) return view;
  const unseen = view.unseen.with(side, (view.unseen[side] ?? 1) - 1) as TeamView['unseen'];
  return withTrainer({ ...view, unseen }, side, { team: [...team, entrant], active: team.length, effects: [] });
}

function withEffect(view: TeamView, side: number, code: string): TeamView {
  const { effects } = view.trainers[side];
  if (Object.hasOwn(WORN, code)) return withTrainer(view, side, { effects: [...effects, WORN[code]] });
  return withTrainer(view, side, { effects: effects.filter(({ id }) => code !== `end:${id}`) });
}

export function apply(view: TeamView, event: TeamEvent): TeamView {
  switch (event.type) {
    case 'turn':
      return { ...view, turn: event.turn };
    case 'switch':
      return withSwitch(view, event, event.entrant);
    case 'health':
      return withFighter(view, event, { hp: event.hp });
    case 'status':
      return withFighter(view, event, { status: event.status, slept: 0, restLeft: undefined });
    case 'effect':
      return withEffect(view, event.side, event.code);
    case 'faint':
      return withTrainer(withFighter(view, event, { hp: 0, status: null }), event.side, { effects: [] });
    default:
      return view;
  }
}
