import { teams } from '../../engine/pokemon/teams/game.ts';
import type { TeamEvent } from '../../engine/pokemon/teams/model.ts';
import { selfPlay } from '../../engine/pokemon/teams/self-play.ts';
import type { Member } from '../../engine/pokemon/teams/team.ts';

const has = (events: TeamEvent[], code: string): boolean =>
  events.some((event) => event.type === 'effect' && event.code === code);
const faints = (events: TeamEvent[]): number => events.filter(({ type }) => type === 'faint').length;

const SIGHTS: Record<string, (events: TeamEvent[]) => boolean> = {
  'a forced switch': (events) => faints(events) > 0 && events.at(-1)?.type !== 'end',
  'a trapping move': (events) => has(events, 'cant:partiallytrapped'),
  'a recharge turn': (events) => has(events, 'cant:recharge'),
  Struggle: (events) => events.some((event) => event.type === 'move' && event.move === 'Struggle'),
  'a double faint': (events) => faints(events) === 2,
};

/** Plays random against random, and throws if a step breaks its schema or leaves nobody a choice. */
export function soak(battles: number, teamsFor?: (seed: number) => Member[][]): void {
  const counts = new Map(Object.keys(SIGHTS).map((sight) => [sight, 0]));
  let turns = 0;
  for (let seed = 1; seed <= battles; seed++) {
    const seen = new Set<string>();
    for (const { state, events } of selfPlay(['easy', 'easy'], seed, { teams: teamsFor?.(seed) })) {
      teams.schemas.state.parse(state);
      for (const event of events) {
        if (teams.describe(teams.schemas.event.parse(event), []).length === 0)
          throw new Error(`Seed ${seed} has no words for ${JSON.stringify(event)}`);
      }
      if (state.result) turns += state.turn;
      else if (teams.legalActions(state).length === 0) throw new Error(`Seed ${seed} is stuck on turn ${state.turn}`);
      for (const [sight, shows] of Object.entries(SIGHTS)) if (shows(events)) seen.add(sight);
    }
    for (const sight of seen) counts.set(sight, (counts.get(sight) ?? 0) + 1);
    if (seed % 100 === 0 || seed === battles) {
      const sights = [...counts].map(([sight, count]) => `${count} with ${sight}`).join(', ');
      console.log(`${seed} random battles finished in ${turns} turns: ${sights}`);
    }
  }
}
