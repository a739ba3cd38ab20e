import { randomUUID } from 'node:crypto';
import { Refusal } from '../../../engine/core/result.ts';
import type { InputOf, OutputOf } from '../../../engine/core/task.ts';
import type { Mode, RunAction, Starter } from '../../../engine/league/model.ts';
import { badgesOf, defeatsOf, isChampion, opponentLevel, stopOf } from '../../../engine/league/progress.ts';
import type { Estimate, LeagueJobs, LeagueOptions } from '../../../engine/league/types.ts';
import type { Fame, LeagueRecord, OpenRun, RunAt, RunListing } from '../../../preload/games/league.ts';
import type { QueueName } from '../../analysis/analyst.ts';
import type { Watch } from '../../analysis/worker-queue.ts';
import type { Shared } from '../../shared.ts';
import { leagueHost } from './host.ts';
import { Runs, type SavedRun } from './runs.ts';

/** For the runs of a player who has been removed. */
const NOBODY = 'Guest';

/** The runs' rules need the simulator, so they are asked of a worker. Each change is saved before it is shown. */
export class League {
  private readonly runs: Runs;

  constructor(private readonly shared: Shared) {
    this.runs = new Runs(shared);
    shared.matches.host('league', leagueHost(this.runs, shared.now));
  }

  listings(): RunListing[] {
    const { players } = this.shared;
    return this.runs.all.filter(({ player }) => players.presentId(player)).map((saved) => this.listingOf(saved));
  }

  async begin({ player, mode, starter }: { player: string; mode: Mode; starter: Starter }): Promise<RunAt> {
    const run = await this.ask('begin', { seed: this.shared.newSeed(), mode, starter });
    const fresh = { id: randomUUID(), revision: 0, run, battle: null, forfeited: null, fame: null };
    const { id, revision } = this.runs.save({ ...fresh, player: this.shared.players.idOf(player) });
    return { id, revision };
  }

  async open(id: string): Promise<OpenRun> {
    const saved = this.runs.find(id);
    return { ...this.listingOf(saved), view: await this.ask('view', saved.run), champions: saved.fame?.team ?? null };
  }

  async act(at: RunAt, action: RunAction): Promise<OpenRun> {
    const run = await this.ask('act', { run: this.runs.idleAt(at).run, action });
    // Checked again, because another message may have moved the run meanwhile.
    this.runs.save({ ...this.runs.idleAt(at), run });
    return this.open(at.id);
  }

  estimate(at: RunAt, party: number[], watch: Watch): Promise<Estimate> {
    return this.ask('estimate', { run: this.runs.idleAt(at).run, party }, 'live', watch);
  }

  suggest(at: RunAt): Promise<number[]> {
    return this.ask('suggest', this.runs.idleAt(at).run, 'live');
  }

  async fight(at: RunAt, party: number[]): Promise<string> {
    const { run } = this.runs.idleAt(at);
    if (run.phase !== 'ready') throw new Refusal('illegal', 'There is no battle to fight now.');
    const [team, opponents] = await this.ask('teams', { run, party });
    const { player } = this.runs.save({ ...this.runs.idleAt(at), run: { ...run, party } });
    const { id: stop, opponent, portrait, place } = stopOf(run);
    const options: LeagueOptions = {
      sides: [
        { name: this.nameOf(player), player: 'person', team },
        { name: opponent, player: opponentLevel(run), team: opponents },
      ],
      hidden: false,
      league: { run: at.id, mode: run.mode, stop, portrait, place },
    };
    const id = await this.shared.matches.start('league', options, 'played');
    this.markBegun(at.id);
    return id;
  }

  retire(at: RunAt): void {
    const saved = this.runs.idleAt(at);
    this.runs.save({ ...saved, run: { ...saved.run, phase: 'over', offers: [] } });
  }

  async record(name: string): Promise<LeagueRecord> {
    const { players } = this.shared;
    const id = players.findId(name);
    const own = this.runs.all.filter(({ player }) => id && players.presentId(player) === id);
    const had = new Set(own.flatMap(({ run }) => run.had));
    const looks = await this.ask('pokedex', null);
    const fameOf = ({ id, run, fame }: SavedRun): Fame | [] => {
      if (!fame) return [];
      const team = fame.team.flatMap(({ species, level }) =>
        looks.filter(({ name }) => name === species).map((look) => ({ ...look, level })),
      );
      return { run: id, mode: run.mode, wonAt: fame.at, defeats: defeatsOf(run), team };
    };
    return {
      pokedex: looks.map((look) => ({ ...look, isHad: had.has(look.number) })),
      badges: [...new Set(own.flatMap(({ run }) => badgesOf(run)))],
      hallOfFame: own.flatMap(fameOf),
    };
  }

  private markBegun(id: string): void {
    const saved = this.runs.find(id);
    if (saved.battle) this.runs.save({ ...saved, battle: { ...saved.battle, isBegun: true } });
  }

  private nameOf(player: string): string {
    return this.shared.players.nameOf(player) ?? NOBODY;
  }

  private listingOf({ id, revision, player, playedAt, run, battle }: SavedRun): RunListing {
    const { mode, starter, stop, phase } = run;
    const { opponent, place } = stopOf(run);
    return {
      id,
      revision,
      player: this.nameOf(player),
      mode,
      starter,
      playedAt,
      stop,
      badges: badgesOf(run),
      opponent,
      place,
      isChampion: isChampion(run),
      isOver: phase === 'over',
      battle: battle?.id ?? null,
    };
  }

  private ask<Name extends keyof LeagueJobs>(
    name: Name,
    input: InputOf<LeagueJobs[Name]>,
    queue: QueueName = 'rules',
    watch?: Watch,
  ): Promise<OutputOf<LeagueJobs[Name]>> {
    const answer = this.shared.analyst.run(queue, 'job', { game: 'league', name, input }, watch);
    return answer as Promise<OutputOf<LeagueJobs[Name]>>;
  }
}
