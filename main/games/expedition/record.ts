import { z } from 'zod';
import { ENEMY_IDS } from '../../../engine/expedition/content/enemies.ts';
import { FEAT_IDS, type FeatId } from '../../../engine/expedition/content/feats.ts';
import { RELIC_IDS } from '../../../engine/expedition/content/relics.ts';
import { TIERS } from '../../../engine/expedition/content/tiers.ts';
import { CLASSES } from '../../../engine/party/tables.ts';
import type { DailyScore, ExpeditionRecord } from '../../../preload/games/expedition.ts';
import type { Players } from '../../players/players.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { Document } from '../../storage/document.ts';

const runSchema = z.object({
  id: z.string(),
  endedAt: z.number(),
  tier: z.int().min(1),
  seed: z.int(),
  result: z.enum(['won', 'lost', 'given up']),
  ending: z.string(),
  fightsWon: z.int(),
  coached: z.boolean(),
  experience: z.int(),
  heroes: z.array(z.object({ member: z.string().nullable(), name: z.string(), class: z.string() })),
  enemies: z.array(z.string()),
  relics: z.array(z.string()),
  handedOver: z.boolean(),
  feats: z.array(z.string()),
  daily: z.object({ date: z.string(), personId: z.string(), score: z.int(), line: z.string() }).optional(),
});
export type StoredRun = z.infer<typeof runSchema>;

const storedSchema = z.object({
  runs: z.array(runSchema),
  /** The runs that are under way. */
  open: z.array(z.string()),
});

/** Format 1 had no feats, and did not note what was handed over. The tiers that it opened stay open. */
function withFeats(older: unknown): unknown {
  const { runs, open } = older as { runs: object[]; open: unknown };
  return { open, runs: runs.map((run) => ({ ...run, handedOver: false, feats: [] })) };
}

/** Those of the ids that this version knows. */
const known = <Id extends string>(all: Id[], ids: string[]): Id[] => all.filter((id) => ids.includes(id));

function highestWon(runs: StoredRun[]): number {
  return runs.reduce(
    (most, { result, tier, handedOver }) => (result === 'won' && !handedOver ? Math.max(most, tier) : most),
    0,
  );
}

/** Every expedition that has ended, which is also what opens the tiers and earns the feats. */
export class RunRecord {
  private readonly document: Document<z.infer<typeof storedSchema>>;

  constructor(data: DataFolder) {
    const empty = { runs: [], open: [] };
    this.document = new Document(data, {
      name: 'expeditions',
      title: 'record of expeditions',
      schema: storedSchema,
      empty,
      migrations: [withFeats],
    });
  }

  get open(): string[] {
    return this.document.value.open;
  }

  has(id: string): boolean {
    return this.document.value.runs.some((run) => run.id === id);
  }

  setOpen(id: string, isOpen: boolean): void {
    if (this.open.includes(id) === isOpen) return;
    const others = this.open.filter((other) => other !== id);
    this.document.write({ ...this.document.value, open: isOpen ? [id, ...others] : others });
  }

  add(run: StoredRun): void {
    if (!this.has(run.id)) this.document.write({ open: this.open, runs: [run, ...this.document.value.runs] });
  }

  get feats(): FeatId[] {
    return known(
      FEAT_IDS,
      this.document.value.runs.flatMap((run) => run.feats),
    );
  }

  get highestOpenTier(): number {
    return Math.min(TIERS.length, highestWon(this.document.value.runs) + 1);
  }

  /** Only a player's first run of a date counts. */
  private dailyScores(players: Players): DailyScore[] {
    const firsts = new Map<string, DailyScore>();
    for (const { daily, coached } of this.document.value.runs) {
      const id = daily && players.presentId(daily.personId);
      const name = id && players.nameOf(id);
      if (daily && name)
        firsts.set(`${daily.date} ${id}`, { date: daily.date, name, score: daily.score, line: daily.line, coached });
    }
    return [...firsts.values()].sort((a, b) => b.score - a.score);
  }

  view(players: Players): ExpeditionRecord {
    const { runs } = this.document.value;
    const best = CLASSES.map((kind) => [
      kind,
      highestWon(runs.filter(({ heroes }) => heroes.some((hero) => hero.class === kind))),
    ]);
    return {
      runs: runs.map(({ enemies, relics, feats, daily, ...run }) => run),
      unfinished: this.open.filter((id) => !this.has(id)),
      highestOpenTier: this.highestOpenTier,
      bestTiers: Object.fromEntries(best),
      enemies: known(
        ENEMY_IDS,
        runs.flatMap((run) => run.enemies),
      ),
      relics: known(
        RELIC_IDS,
        runs.flatMap((run) => run.relics),
      ),
      feats: this.feats,
      dailyScores: this.dailyScores(players),
    };
  }
}
