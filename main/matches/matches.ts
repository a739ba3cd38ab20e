import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { seededDice } from '../../engine/core/dice.ts';
import { rulesVersion } from '../../engine/core/game.ts';
import { checkAction, checkRevision, giveUpStep, outcomeAt, type Step } from '../../engine/core/match.ts';
import { Refusal, unwrap, catchRefusal, ok } from '../../engine/core/result.ts';
import { titleOf, nameClash, peopleIn, type Seat } from '../../engine/core/seats.ts';
import { ignoreProgress } from '../../engine/core/task.ts';
import { validate } from '../../engine/core/validate.ts';
import { gameOf, type GameId } from '../../engine/games.ts';
import type { Beat, MatchAt, MatchUpdate, OpenMatch, Origin } from '../../preload/calls/matches.ts';
import { perform, type WorkInput } from '../analysis/work.ts';
import type { Watch } from '../analysis/worker-queue.ts';
import type { Context } from '../context.ts';
import { reviewFile } from '../storage/cache.ts';
import { endsOf, type MatchFiles } from '../storage/match-files.ts';
import { newMatchId, idMatches, matchIdSchema } from '../storage/match-id.ts';
import { MATCH_FORMAT, type MatchEnds, type MatchHeader, type MatchRecord } from '../storage/match-record.ts';
import type { Bin } from '../storage/trash.ts';
import type { MatchHost } from './host.ts';
import { beatsOf, positionAt, presentMatch, refuseIfConcealed } from './present.ts';

/** Skipping ahead saves this many steps at a time, and lets other messages in between. */
const BATCH = 100;
/** Of each game, so that start-up does not depend on how many matches there are. */
const MOST_ADOPTED = 10;
/** How soon a result that could not be written is tried again. */
const RETRY_MS = 10_000;

/** The lifecycle that every game's matches share. Each action is on disk before its result is returned. */
export class Matches {
  /** The match in play, so that an action need not read its file. */
  private current?: MatchEnds & { id: string };

  private retry?: NodeJS.Timeout;
  private readonly hosts: Partial<Record<GameId, MatchHost>> = {};
  private readonly deleted: Bin<string>;

  constructor(
    private readonly context: Omit<Context, 'desktop'>,
    readonly files: MatchFiles,
    /** Gives the players' ids for a new match's seats. */
    private readonly seat: (id: string, seats: Seat[]) => MatchHeader['personIds'],
  ) {
    this.deleted = context.trash.bin({
      name: 'match',
      title: 'Match',
      schema: matchIdSchema,
      putBack: (id) => this.putBack(id),
      expire(id) {
        files.purge(id);
        fs.rmSync(reviewFile(context.data, id), { force: true });
      },
    });
  }

  host(game: GameId, host: MatchHost): void {
    if (this.hosts[game]) throw new Error(`The game ${game} has a host already.`);
    this.hosts[game] = host;
  }

  prepare(game: GameId, options: unknown): unknown {
    return this.hosts[game]?.prepare(options) ?? options;
  }

  async start(game: GameId, prepared: unknown, origin: Origin): Promise<string> {
    const options = unwrap(validate(gameOf(game).schemas.options, prepared));
    const seed = this.context.newSeed();
    const opening = await this.play('open', { game, options, seed });
    const clash = origin === 'played' && nameClash(peopleIn(gameOf(game).summary(opening.state).seats));
    if (clash) throw new Refusal('same-name', clash);
    return this.create({ game, origin, seed, options }, opening);
  }

  async rematch(id: string, nameNow: (name: string) => string): Promise<string> {
    const { game, options, origin } = this.files.readEnds(id).header;
    const named = gameOf(game).renamed?.(options, nameNow) ?? options;
    const again = gameOf(game).rematch?.(named) ?? named;
    return origin === 'played'
      ? this.start(game, this.prepare(game, again), origin)
      : this.start(game, again, 'practice');
  }

  /** A new match from an old position, with fresh dice. */
  async practise({ id, revision }: MatchAt): Promise<string> {
    const record = this.files.read(id);
    const { header, steps } = record;
    const { game, options } = header;
    refuseIfConcealed(record);
    if (revision >= steps.length) throw new Refusal('stale', 'The match has no such position.');
    const { state } = steps[revision];
    if (gameOf(game).outcome(state)) throw new Refusal('over', 'The match is over at that point. Go back a step.');
    const seed = this.context.newSeed();
    return this.create({ game, origin: 'practice', seed, options }, await this.play('practise', { game, state, seed }));
  }

  open(id: string): OpenMatch {
    return presentMatch(id, this.load(id));
  }

  async act(at: MatchAt, action: unknown): Promise<MatchUpdate> {
    const { header, last } = this.standingAt(at);
    const game = gameOf(header.game);
    if (game.waitingFor(last.state) !== 'person') throw new Refusal('illegal', "It is the computer's move.");
    const step = await this.play('act', { game: header.game, last, action: unwrap(checkAction(game, last, action)) });
    return this.commit(at, [step]);
  }

  async advance(at: MatchAt, all: boolean): Promise<MatchUpdate> {
    const batch = await this.playAhead(at, all ? BATCH : 1);
    if (batch.length === 0) throw new Refusal('illegal', 'A person must choose here.');
    let update = this.commit(at, batch);
    const beats: Beat[][] = [update.beats];
    while (all && !update.position.outcome) {
      await setImmediate();
      const reached = { id: at.id, revision: update.position.revision };
      const more = await this.playAhead(reached, BATCH);
      if (more.length === 0) break;
      update = this.commit(reached, more);
      beats.push(update.beats);
    }
    return { position: update.position, beats: beats.flat() };
  }

  markCoached(id: string): void {
    const { header, last } = this.current?.id === id ? this.current : endsOf(this.load(id));
    if (last.coached || outcomeAt(gameOf(header.game), last)) return;
    this.current = undefined;
    this.files.markCoached(id);
    this.current = { id, header, last: { ...last, coached: true } };
  }

  hint(at: MatchAt, watch: Watch): Promise<unknown> {
    const { header, last } = this.standingAt(at);
    this.markCoached(at.id);
    // The same position always gets the same advice.
    return this.context.analyst.run('live', 'hint', { game: header.game, state: last.state, seed: at.revision }, watch);
  }

  giveUp(at: MatchAt, seat?: number): MatchUpdate {
    const { header, last } = this.standingAt(at);
    return this.commit(at, [giveUpStep(gameOf(header.game), last, seat)]);
  }

  deletionWarning(id: string): string | null {
    const { header, last } = this.files.readEnds(id);
    return this.hostOf(header)?.deletionWarning?.(id, header.options, last.state) ?? null;
  }

  delete(id: string): void {
    const { header, last } = this.files.readEnds(id);
    const name = titleOf(gameOf(header.game).summary(last.state).seats);
    this.settleClaims();
    this.deleted.discard({ id, name, kept: id }, () => this.files.discard(id));
    this.current = undefined;
    this.context.data.attempt(() => this.hostOf(header)?.release(id));
  }

  undelete(id: string): void {
    this.deleted.restore(id);
  }

  /** At start-up: brings back matches whose files are missing, and results that their hosts have lost. */
  recover(): void {
    const ids = this.files.recoverMissing();
    // A host must take the result of one match before it can know who set out for the next.
    this.settleClaims();
    for (const game of Object.keys(this.hosts) as GameId[]) {
      const own = ids.filter((id) => idMatches(id, { game, origin: 'played' }));
      for (const id of own.sort().slice(-MOST_ADOPTED)) {
        if (this.hosts[game]?.knows?.(id) === false) catchRefusal(() => ok(this.load(id)));
      }
    }
  }

  /** Finishes what a crash or a failed write left between a match and its host. */
  private settleClaims(): void {
    for (const host of Object.values(this.hosts)) {
      for (const id of host.claims()) {
        this.context.data.attempt(() => {
          try {
            this.closeIfOver(id, this.files.readEnds(id));
          } catch (error) {
            if (!(error instanceof Refusal) || !['no-match', 'damaged'].includes(error.problem.code)) throw error;
            host.release(id);
          }
        });
      }
    }
  }

  closeIfOver(id: string, { header, last }: MatchEnds): boolean {
    if (!outcomeAt(gameOf(header.game), last)) return false;
    const { data } = this.context;
    if (!data.attempt(() => this.hostOf(header)?.settle(id, header.options, last.state))) {
      data.alerts.raise('The match is saved, but what was earned in it could not be. Dicehall will try again.');
      this.settleLater();
    }
    data.attempt(() => this.files.finish(id));
    return true;
  }

  private settleLater(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.context.stopping.aborted || this.settleClaims(), RETRY_MS).unref();
  }

  private hostOf({ game, origin }: { game: GameId; origin: Origin }): MatchHost | undefined {
    return origin === 'played' ? this.hosts[game] : undefined;
  }

  private putBack(id: string): void {
    const ends = endsOf(this.files.bringBack(id));
    if (!this.closeIfOver(id, ends)) this.hostOf(ends.header)?.reclaim(id, ends.header.options);
  }

  private play<Name extends 'open' | 'practise' | 'act'>(name: Name, input: WorkInput<Name>): Promise<Step> {
    const isHeavy = typeof gameOf(input.game).rules === 'function';
    return isHeavy ? this.context.analyst.run('rules', name, input) : perform(name, input, ignoreProgress);
  }

  /** Up to `most` actions that need no person, not yet saved. A search ends the batch. */
  private async playAhead(at: MatchAt, most: number): Promise<Step[]> {
    const { header, last: start } = this.standingAt(at);
    const game = gameOf(header.game);
    const ownDice = seededDice(this.context.newSeed());
    const steps: Step[] = [];
    for (let last: Step = start; steps.length < most && !game.outcome(last.state); steps.push(last)) {
      let action = game.autoAction(last.state, ownDice);
      if (action === null) {
        if (steps.length > 0 || game.waitingFor(last.state) === 'person') break;
        const seed = this.context.newSeed();
        action = await this.context.analyst.run('live', 'search', { game: header.game, state: last.state, seed });
      }
      last = await this.play('act', { game: header.game, last, action: unwrap(checkAction(game, last, action)) });
    }
    return steps;
  }

  private create(begun: { game: GameId; origin: Origin; seed: number; options: unknown }, opening: Step): string {
    const at = this.context.now();
    const id = newMatchId(at, begun.game, begun.origin);
    const game = gameOf(begun.game);
    const last = { ...opening, at, coached: false };
    const host = this.hostOf(begun);
    host?.claim(id, begun.options);
    const personIds = begun.origin === 'played' ? this.seat(id, game.summary(opening.state).seats) : undefined;
    const header = { format: MATCH_FORMAT, rules: rulesVersion(game), ...begun, personIds };
    try {
      this.files.create(id, { header, steps: [last] });
    } catch (error) {
      this.context.data.attempt(() => host?.release(id));
      throw error;
    }
    this.current = { id, header, last };
    this.closeIfOver(id, this.current);
    return id;
  }

  private load(id: string): MatchRecord {
    const record = this.files.read(id);
    this.current = { id, ...endsOf(record) };
    const host = this.hostOf(record.header);
    if (host?.knows?.(id) === false) this.context.data.attempt(() => host.adopt?.(id, record.header.options));
    this.closeIfOver(id, this.current);
    return record;
  }

  private standingAt({ id, revision }: MatchAt): MatchEnds {
    if (this.context.stopping.aborted) throw new Refusal('stale', 'The match has been closed.');
    if (this.current?.id !== id) this.load(id);
    const ends = this.current as MatchEnds;
    unwrap(checkRevision(gameOf(ends.header.game), ends.last, revision));
    return ends;
  }

  private commit(at: MatchAt, steps: Step[]): MatchUpdate {
    // Checked again, because another message may have moved the match while these steps were worked out.
    const { header, last: before } = this.standingAt(at);
    const saved = steps.map((step) => ({ ...step, at: this.context.now(), coached: before.coached }));
    const last = saved[saved.length - 1];
    this.current = undefined;
    this.files.append(at.id, saved);
    this.current = { id: at.id, header, last };
    this.closeIfOver(at.id, this.current);
    const game = gameOf(header.game);
    const isOver = outcomeAt(game, last) !== null;
    // Even the last events play on the view before them, which was still concealed.
    return { position: positionAt(game, last, isOver), beats: saved.flatMap((step) => beatsOf(game, step, false)) };
  }
}
