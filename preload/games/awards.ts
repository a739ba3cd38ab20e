import type { Treasure } from '../../engine/party/encounters/model.ts';
import type { EveningAt } from './campaigns.ts';

export interface AwardRequest {
  /** Roster ids. */
  members: string[];
  /** For each of them. */
  experience: number;
  /** As typed on a sheet. */
  treasure: string;
  /** The items that go to one member, where the rest are shared out. */
  takers: { item: string; member: string }[];
}

export interface AwardPreview {
  treasure: Treasure;
  /** By member. */
  shares: { level: number; experience: number; nextLevelAt: number | null; items: Treasure }[];
}

export interface AwardCalls {
  'award.preview'(input: AwardRequest): AwardPreview;
  /** By the `id` that it would be given under. */
  'award.wasGiven'(input: { award: string }): boolean;
  /** The same `id` pays only once. Gives what the journal says of it. */
  'award.give'(input: AwardRequest & { id: string; evening?: EveningAt }): string;
}
