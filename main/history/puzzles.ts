import { z } from 'zod';
import { sameAction } from '../../engine/core/match.ts';
import type { PuzzleDecision } from '../../engine/core/puzzle.ts';
import { Refusal } from '../../engine/core/result.ts';
import type { Decision } from '../../engine/core/review-model.ts';
import { gradeOf } from '../../engine/core/review.ts';
import { gameOf } from '../../engine/games.ts';
import type { MatchAt } from '../../preload/calls/matches.ts';
import type { DuePuzzles, Puzzle, PuzzleVerdict } from '../../preload/calls/statistics.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Matches } from '../matches/matches.ts';
import { positionAt } from '../matches/present.ts';
import { hasCome } from '../players/days.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { Document } from '../storage/document.ts';
import { idMatches } from '../storage/match-id.ts';
import type { SideCosts } from './costs.ts';
import { dueDay, type Attempt } from './intervals.ts';
import type { Reviews } from './reviews.ts';

const MOST_AT_ONCE = 10;

/** Where chances are estimates, an answer that costs less than this is as good as the best. */
const ESTIMATE_MARGIN = 0.02;

/** In a match from elsewhere both sides may choose at one revision, so there the side is named too. */
type ErrorAt = MatchAt & { side?: number };

function keyOf({ id, revision, side }: ErrorAt): string {
  return `${id}:${revision}${side === 1 && idMatches(id, { origin: 'imported' }) ? ':1' : ''}`;
}

const isAt = ({ revision, side }: ErrorAt, decision: Decision): boolean =>
  decision.revision === revision && (side ?? decision.side) === decision.side;

/** A player's own mistakes, set again until they are solved. A mistake belongs to whoever made it. */
export class Puzzles {
  private readonly saved: Document<{ attempts: Record<string, Attempt[]> }>;

  constructor(private readonly needs: { data: DataFolder; matches: Matches; reviews: Reviews }) {
    const attempts = z.array(z.object({ day: z.int(), isRight: z.boolean() })).min(1);
    this.saved = new Document(needs.data, {
      name: 'puzzles',
      title: 'progress with mistakes',
      schema: z.object({ attempts: z.record(z.string(), attempts) }),
      empty: { attempts: {} },
    });
  }

  /** Those that have come back go first, and then the costliest. */
  async due(costs: [string, SideCosts][], today: number, watch: Watch): Promise<DuePuzzles> {
    const errors = costs
      .flatMap(([id, { worst }]) => worst.map((error) => ({ id, ...error })))
      .map((error) => ({ ...error, tries: this.attemptsAt(error, today).length, day: this.dueDayOf(error, today) }));
    const due = errors.filter(({ day }) => day !== null && day <= today);
    const later = errors.flatMap(({ day }) => (day !== null && day > today ? day - today : []));
    due.sort((a, b) => Math.sign(b.tries) - Math.sign(a.tries) || b.cost - a.cost);

    const puzzles: Puzzle[] = [];
    for (const error of due.slice(0, MOST_AT_ONCE)) puzzles.push(...(await this.puzzleAt(error, watch)));
    return {
      puzzles,
      due: due.length,
      later: later.length,
      nextInDays: later.length > 0 ? Math.min(...new Set(later)) : null,
      solved: errors.length - due.length - later.length,
    };
  }

  answer(at: ErrorAt, action: unknown, today: number): PuzzleVerdict {
    const decision: PuzzleDecision | undefined = this.needs.reviews
      .cached(at.id)
      ?.decisions.find((made) => isAt(at, made));
    if (!decision?.grade) throw new Refusal('stale', 'The match has no mistake at that point.');
    const choice = decision.choices.find((choice) => sameAction(choice.action, action));
    if (!choice) throw new Refusal('illegal', 'That cannot be done in this position.');
    const cost = decision.best.chance - choice.chance;
    const isRight = decision.puzzleView ? cost < ESTIMATE_MARGIN : gradeOf(cost) === null;

    // An answer before its time, such as a second one today, proves nothing.
    if ((this.dueDayOf(at, today) ?? Infinity) <= today) {
      const attempts = [...this.attemptsAt(at, today), { day: today, isRight }];
      this.saved.write({ attempts: { ...this.saved.value.attempts, [keyOf(at)]: attempts } });
    }
    const day = this.dueDayOf(at, today);
    return { isRight, chosen: choice.label, backInDays: day === null ? null : day - today };
  }

  private attemptsAt(at: ErrorAt, today: number): Attempt[] {
    return (this.saved.value.attempts[keyOf(at)] ?? []).filter(({ day }) => hasCome(day, today));
  }

  private dueDayOf(at: ErrorAt, today: number): number | null {
    const attempts = this.attemptsAt(at, today);
    return attempts.length === 0 ? today : dueDay(attempts);
  }

  private async puzzleAt(at: ErrorAt, { signal }: Watch): Promise<Puzzle[]> {
    const { id, revision } = at;
    const { decisions } = await this.needs.reviews.of(id, 'live', { signal });
    const { header, steps } = this.needs.matches.files.read(id);
    const { game, options } = header;
    const position = positionAt(gameOf(game), steps[revision], true);
    const event = steps[revision].events.at(-1) ?? null;
    return decisions
      .filter((decision) => isAt(at, decision))
      .map((decision: PuzzleDecision) => {
        // Laid over the match's own view, which may hold more that its board needs.
        const view = decision.puzzleView ? { ...(position.view as object), ...decision.puzzleView } : position.view;
        return { id, revision, game, options, position: { ...position, view }, event, decision };
      });
  }
}
