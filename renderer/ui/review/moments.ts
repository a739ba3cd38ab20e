// The moments of a match that a review points out.
import type { Decision, Grade } from '../../../engine/core/review-model.ts';
import type { MatchReview } from '../../../preload/calls/history.ts';

const MOST_SWINGS = 3;
const LEAST_SWING = 0.02;

export type GradedDecision = Decision & { grade: Grade };

export interface Swing {
  revision: number;
  /** For the review's viewpoint. */
  luck: number;
  caption?: string;
}

export function ownChance({ viewpoint }: MatchReview, chance: number): number {
  return viewpoint === 0 ? chance : 1 - chance;
}

/** The viewpoint's chance at a revision, or at the last one before it that was measured. */
export function chanceAt(review: MatchReview, revision: number): number {
  return ownChance(review, (review.points.findLast((point) => point.revision <= revision) ?? review.points[0]).chance);
}

export function errorsOf({ decisions }: MatchReview): GradedDecision[] {
  return decisions.filter((decision): decision is GradedDecision => decision.grade !== null);
}

/** In the order that they happened. */
export function swingsOf({ points, viewpoint }: MatchReview): Swing[] {
  return points
    .filter(({ luck }) => Math.abs(luck) >= LEAST_SWING)
    .sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck))
    .slice(0, MOST_SWINGS)
    .sort((a, b) => a.revision - b.revision)
    .map(({ revision, luck, caption }) => ({ revision, caption, luck: viewpoint === 0 ? luck : -luck }));
}
