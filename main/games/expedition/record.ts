import { z } from 'zod';
import { ENEMY_IDS } from '../../../engine/expedition/content/enemies.ts';
import { RELIC_IDS } from '../../../engine/expedition/content/relics.ts';
import { TIERS } from '../../../engine/expedition/content/tiers.ts';
import { CLASSES } from '../../../engine/party/tables.ts';
import type { ExpeditionRecord, PastRun } from '../../../preload/games/expedition.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { Document } from '../../storage/document.ts';

const pastRunSchema: z.ZodType<PastRun> = z.object({
  id: z.string(),
  endedAt: z.number(),
  tier: z.int().min(1),
  seed: z.int(),
  result: z.enum(['won', 'lost', 'given up']),
  ending: z.string(),
  fightsWon: z.int(),
  coached: z.boolean(),
  experience: z.int(),
  heroes: z.array(z.object({ member: z.string().nullable(), name: z.string(), class: z.enum(CLASSES) })),
  enemies: z.array(z.enum(ENEMY_IDS)),
  relics: z.array(z.enum(RELIC_IDS)),
});

const storedSchema = z.object({
  runs: z.array(pastRunSchema),
  /** The runs that are under way. */
  open: z.array(z.string()),
});

/** Every expedition that has ended, which is also what opens the tiers. */
export class RunRecord {
  private readonly document: Document<z.infer<typeof storedSchema>>;

  constructor(data: DataFolder) {
    const empty = { runs: [], open: [] };
    this.document = new Document(data, {
      name: 'expeditions',
      title: 'record of expeditions',
      schema: storedSchema,
      empty,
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

  add(run: PastRun): void {
    if (!this.has(run.id)) this.document.write({ open: this.open, runs: [run, ...this.document.value.runs] });
  }

  view(): ExpeditionRecord {
    const { runs } = this.document.value;
    const highest = (among: PastRun[]): number =>
      among.reduce((most, { result, tier }) => (result === 'won' ? Math.max(most, tier) : most), 0);
    const best = CLASSES.map((kind) => [
      kind,
      highest(runs.filter(({ heroes }) => heroes.some((hero) => hero.class === kind))),
    ]);
    return {
      runs,
      unfinished: this.open.filter((id) => !this.has(id)),
      highestOpenTier: Math.min(TIERS.length, highest(runs) + 1),
      bestTiers: Object.fromEntries(best),
    };
  }
}
