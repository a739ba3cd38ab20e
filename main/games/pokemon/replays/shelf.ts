// Keeps Showdown replays among the matches, each battle once.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { seededDice } from '../../../../engine/core/dice.ts';
import { rulesVersion } from '../../../../engine/core/game.ts';
import { Refusal } from '../../../../engine/core/result.ts';
import { bothSides, type Side } from '../../../../engine/core/sides.ts';
import { showdown } from '../../../../engine/pokemon/showdown/game.ts';
import type { Known, ReplayOptions, ReplayRecord } from '../../../../engine/pokemon/showdown/model.ts';
import type { Watch } from '../../../analysis/worker-queue.ts';
import type { Shared } from '../../../shared.ts';
import { reviewFile } from '../../../storage/cache.ts';
import { onDisk } from '../../../storage/disk.ts';
import { idMatches, newMatchId } from '../../../storage/match-id.ts';
import { MATCH_FORMAT, type SavedStep } from '../../../storage/match-record.ts';

/** The same in every form of a battle, and at every length of it. It is the end of the match's id. */
function markOf({ steps: [{ state }] }: ReplayRecord): string {
  const opening = state.trainers.map(({ name, team }) => [name, team[0].species]);
  return createHash('sha256').update(JSON.stringify(opening)).digest('hex').slice(0, 8);
}

const isFinished = ({ steps }: ReplayRecord): boolean => steps.at(-1)?.state.ending?.how !== 'unfinished';

/** What was chosen and who fell in each round. Health is left out, since some forms give it only in percent. */
function storyOf({ steps }: ReplayRecord): unknown[] {
  return steps.map(({ action, state }) => [
    action,
    state.trainers.map(({ team, active }) => [team[active].species, team[active].hp > 0]),
  ]);
}

/** A log that stops short may be the beginning of a longer one, and its last round may be half told. */
function isSameBattle(a: ReplayRecord, b: ReplayRecord): boolean {
  const [short, long] = [a, b].sort((x, y) => x.steps.length - y.steps.length || +isFinished(x) - +isFinished(y));
  if (isFinished(short)) return isDeepStrictEqual(storyOf(short), storyOf(long));
  const told = Math.max(1, short.steps.length - 1);
  return isDeepStrictEqual(storyOf(short).slice(0, told), storyOf(long).slice(0, told));
}

/** Higher for the log that says more. */
function fullness(record: ReplayRecord): number {
  const exactSides = record.steps[0].state.inPercent.filter((inPercent) => !inPercent).length;
  return 10 * record.steps.length + 5 * Number(isFinished(record)) + exactSides;
}

export class ReplayShelf {
  /** Each change reads what the one before it wrote. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly shared: Shared) {}

  get ids(): string[] {
    return this.shared.matches.files.ids('finished').filter((id) => idMatches(id, { game: 'showdown' }));
  }

  /** A battle that is here already keeps its place, and gains whatever the new text says besides. */
  add(text: string, watch: Watch = {}): Promise<{ id: string; isNew: boolean }> {
    return this.inTurn(async () => {
      const record = await this.work('read', { text }, watch);
      const mark = markOf(record);
      for (const id of this.ids.filter((id) => id.endsWith(mark) && this.shared.matches.files.tryToRead(id))) {
        const kept = this.read(id);
        if (isSameBattle(kept, record)) return { id: await this.merge(id, kept, record), isNew: false };
      }
      return { id: this.store(record, this.shared.now()), isNew: true };
    });
  }

  setTeam(id: string, side: Side, known: Known | null): Promise<string> {
    return this.inTurn(async () => {
      const { options } = this.read(id);
      const both = bothSides((one) => (one === side ? known : options.known[one]));
      return this.replace(id, await this.work('readAgain', { ...options, known: both }));
    });
  }

  private inTurn<T>(change: () => Promise<T>): Promise<T> {
    const result = this.queue.then(change);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** In the worker that will review it, which so has the simulator loaded already. */
  private async work(name: 'read' | 'readAgain', input: unknown, watch?: Watch): Promise<ReplayRecord> {
    const { analyst, stopping } = this.shared;
    const record = await analyst.run('live', 'job', { game: 'showdown', name, input }, watch);
    if (stopping.aborted) throw new Refusal('cancelled', 'Dicehall is closing.');
    return record as ReplayRecord;
  }

  private read(id: string): ReplayRecord {
    if (!idMatches(id, { game: 'showdown' })) throw new Refusal('no-match', 'That match is no Showdown replay.');
    const { header, steps } = this.shared.matches.files.read(id);
    return { options: header.options as ReplayOptions, steps: steps as ReplayRecord['steps'] };
  }

  private async merge(id: string, kept: ReplayRecord, fresh: ReplayRecord): Promise<string> {
    const { lines } = (fullness(fresh) > fullness(kept) ? fresh : kept).options;
    const options = { lines, known: bothSides((side) => fresh.options.known[side] ?? kept.options.known[side]) };
    if (isDeepStrictEqual(options, kept.options)) return id;
    // A longer log may contradict a correction, and the log is the truth.
    const merged = await this.work('readAgain', options).catch((error: unknown) => {
      if (error instanceof Refusal && error.problem.code === 'misfit') return fresh;
      throw error;
    });
    return this.replace(id, merged);
  }

  /** The new one is written first, so that a crash between the two loses nothing. */
  private replace(id: string, record: ReplayRecord): string {
    const { matches, data } = this.shared;
    const replacement = this.store(record, matches.files.readEnds(id).last.at + 1);
    onDisk('The replay could not be replaced', () => fs.mkdirSync(data.deleted, { recursive: true }));
    matches.files.discard(id);
    data.attempt(() => matches.files.purge(id));
    data.attempt(() => fs.rmSync(reviewFile(data, id), { force: true }));
    return replacement;
  }

  private store(record: ReplayRecord, at: number): string {
    const { files } = this.shared.matches;
    const id = newMatchId(at, 'showdown', 'imported', markOf(record));
    if (files.stateOf(id)) return this.store(record, at + 1);
    // Showdown's own simulator played these steps, so no dice of ours are behind them and our rules do not repeat them.
    const common = { at, coached: false, dice: seededDice(0).state(), rolls: {}, earlierRules: true } as const;
    const steps = record.steps.map((step, revision): SavedStep => ({ ...step, ...common, revision }));
    const begun = { game: 'showdown', origin: 'imported', seed: 0, options: record.options } as const;
    files.create(id, { header: { format: MATCH_FORMAT, rules: rulesVersion(showdown), ...begun }, steps });
    return id;
  }
}
