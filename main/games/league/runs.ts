import { z } from 'zod';
import { Refusal } from '../../../engine/core/result.ts';
import { runSchema } from '../../../engine/league/model.ts';
import { membersSchema } from '../../../engine/pokemon/teams/team.ts';
import type { RunAt } from '../../../preload/games/league.ts';
import type { Context } from '../../context.ts';
import { Document } from '../../storage/document.ts';

const savedRunSchema = z.strictObject({
  id: z.string(),
  revision: z.int(),
  /** A player's id. */
  player: z.string(),
  playedAt: z.int(),
  run: runSchema,
  /** The match being fought. It is noted before its file is made, and `isBegun` once the file is there. */
  battle: z.strictObject({ id: z.string(), isBegun: z.boolean() }).nullable(),
  /** The unfinished match whose deletion counted as a loss. Bringing it back takes that loss back. */
  forfeited: z.string().nullable(),
  /** The team that beat the Champion. */
  fame: z.strictObject({ at: z.int(), team: membersSchema }).nullable(),
});

export type SavedRun = z.infer<typeof savedRunSchema>;

/** Every run, the one played last first. Ended ones stay, as they hold their players' Pokédex, badges and fame. */
export class Runs {
  private readonly document: Document<SavedRun[]>;

  constructor(private readonly context: Context) {
    const schema = z.array(savedRunSchema);
    this.document = new Document(context.data, { name: 'league', title: 'League runs', schema, empty: [] });
  }

  get all(): SavedRun[] {
    return this.document.value;
  }

  find(id: string): SavedRun {
    const saved = this.all.find((other) => other.id === id);
    if (!saved) throw new Refusal('no-run', 'That run is not among your saves.');
    return saved;
  }

  /** The run, if it still stands where a screen saw it, with no battle under way. */
  idleAt({ id, revision }: RunAt): SavedRun {
    const saved = this.find(id);
    if (saved.revision !== revision) throw new Refusal('stale', 'The run has moved on since that was chosen.');
    if (saved.battle) throw new Refusal('in-battle', 'Finish the battle that is under way first.');
    return saved;
  }

  fighting(match: string): SavedRun | undefined {
    return this.all.find(({ battle }) => battle?.id === match);
  }

  save(changed: Omit<SavedRun, 'playedAt'>): SavedRun {
    // Work in a worker can outlast a restore, after which this folder is another's.
    if (this.context.stopping.aborted) throw new Refusal('stale', 'The run has been closed.');
    const saved = { ...changed, revision: changed.revision + 1, playedAt: this.context.now() };
    this.document.write([saved, ...this.all.filter(({ id }) => id !== saved.id)]);
    return saved;
  }
}
