import { z } from 'zod';
import { sameAction } from '../../engine/core/match.ts';
import { Refusal } from '../../engine/core/result.ts';
import { gradeOf } from '../../engine/core/review.ts';
import { gameOf } from '../../engine/games.ts';
import type { MatchAt } from '../../preload/calls/matches.ts';
import type { DuePuzzles, Puzzle, PuzzleVerdict } from '../../preload/calls/statistics.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import { positionAt } from '../matches/present.ts';
import { hasCome } from '../players/days.ts';
import type { Shared } from '../shared.ts';
import { Document } from '../storage/document.ts';
import type { Play } from './costs.ts';
import { dueDay, type Attempt } from './intervals.ts';

const MOST_AT_ONCE = 10;

const keyOf = ({ id, revision }: MatchAt): string => `${id}:${revision}`;

/** A player's own mistakes, set again until they are solved. A mistake belongs to whoever made it. */
export class Puzzles {
  private readonly saved: Document<{ attempts: Record<string, Attempt[]> }>;

  constructor(private readonly shared: Shared) {
    const attempts = z.array(z.object({ day: z.int(), isRight: z.boolean() })).min(1);
    this.saved = new Document(shared.data, {
      name: 'puzzles',
      title: 'progress with mistakes',
      schema: z.object({ attempts: z.record(z.string(), attempts) }),
      empty: { attempts: {} },
    });
  }

  /** Those that have come back go first, and then the costliest. */
  async due(plays: Map<string, Play>, today: number, watch: Watch): Promise<DuePuzzles> {
    const errors = [...plays]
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

  answer(at: MatchAt, action: unknown, today: number): PuzzleVerdict {
    const decision = this.shared.reviews.cached(at.id)?.decisions.find(({ revision }) => revision === at.revision);
    if (!decision?.grade) throw new Refusal('stale', 'The match has no mistake at that point.');
    const choice = decision.choices.find((choice) => sameAction(choice.action, action));
    if (!choice) throw new Refusal('illegal', 'That cannot be done in this position.');
    const isRight = gradeOf(decision.best.chance - choice.chance) === null;

    // An answer before its time, such as a second one today, proves nothing.
    if ((this.dueDayOf(at, today) ?? Infinity) <= today) {
      const attempts = [...this.attemptsAt(at, today), { day: today, isRight }];
      this.saved.write({ attempts: { ...this.saved.value.attempts, [keyOf(at)]: attempts } });
    }
    const day = this.dueDayOf(at, today);
    return { isRight, chosen: choice.label, backInDays: day === null ? null : day - today };
  }

  private attemptsAt(at: MatchAt, today: number): Attempt[] {
    return (this.saved.value.attempts[keyOf(at)] ?? []).filter(({ day }) => hasCome(day, today));
  }

  private dueDayOf(at: MatchAt, today: number): number | null {
    const attempts = this.attemptsAt(at, today);
    return attempts.length === 0 ? today : dueDay(attempts);
  }

  private async puzzleAt({ id, revision }: MatchAt, { signal }: Watch): Promise<Puzzle[]> {
    const { decisions } = await this.shared.reviews.of(id, 'live', { signal });
    const { header, steps } = this.shared.matches.files.read(id);
    const { game, options } = header;
    const position = positionAt(gameOf(game), steps[revision], true);
    const event = steps[revision].events.at(-1) ?? null;
    return decisions
      .filter((decision) => decision.revision === revision)
      .map((decision) => ({ id, revision, game, options, position, event, decision }));
  }
}
