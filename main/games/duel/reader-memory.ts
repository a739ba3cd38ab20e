import { catchRefusal, ok } from '../../../engine/core/result.ts';
import { SIDES } from '../../../engine/core/sides.ts';
import { countHabits, observe, type Observation } from '../../../engine/duel/tactics/habits.ts';
import { ROUNDS_REMEMBERED, type Habit, type TacticsState } from '../../../engine/duel/tactics/model.ts';
import type { Shared } from '../../shared.ts';
import { idMatches } from '../../storage/match-id.ts';

/** So that a newcomer's first match does not wait for all of History to be read. */
const MOST_MATCHES_READ = 500;

/** What one person did in a match. */
interface Sitting {
  personId: string;
  observations: Observation[];
}

/**
 * What Reader knows of each player. It is read from their finished matches of Tactics, against anyone, and so needs no
 * save of its own: it follows a change of name or a merger, and forgets a match that is deleted.
 */
export class ReaderMemory {
  /** By match. A finished one never changes. */
  private readonly sittings = new Map<string, Sitting[]>();

  constructor(private readonly shared: Shared) {}

  of(name: string): Habit[] {
    const { matches, players } = this.shared;
    const wanted = players.findId(name);
    const ids = matches.files.ids('finished').filter((id) => idMatches(id, { game: 'tactics', origin: 'played' }));
    const seen: Observation[] = [];
    for (const id of ids.sort().reverse().slice(0, MOST_MATCHES_READ)) {
      if (seen.length >= ROUNDS_REMEMBERED) break;
      const own = this.sittingsIn(id).filter(({ personId }) => players.presentId(personId) === wanted);
      seen.unshift(...own.flatMap(({ observations }) => observations));
    }
    return countHabits(seen);
  }

  /** A match that cannot be read teaches nothing. */
  private sittingsIn(id: string): Sitting[] {
    const known = this.sittings.get(id);
    if (known) return known;
    const ends = catchRefusal(() => ok(this.shared.matches.files.readEnds(id)));
    if (!ends.ok) return [];
    const { history } = ends.value.last.state as TacticsState;
    const sittings = SIDES.flatMap((side) => {
      const personId = ends.value.header.personIds?.[side];
      return personId ? [{ personId, observations: observe(history, side) }] : [];
    });
    this.sittings.set(id, sittings);
    return sittings;
  }
}
