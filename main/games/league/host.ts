import { Refusal } from '../../../engine/core/result.ts';
import { afterBattle, isChampion, stopOf } from '../../../engine/league/progress.ts';
import type { LeagueOptions } from '../../../engine/league/types.ts';
import type { TeamState } from '../../../engine/pokemon/teams/model.ts';
import type { MatchHost } from '../../matches/host.ts';
import type { Runs, SavedRun } from './runs.ts';

function awaits({ run, battle }: SavedRun, { league }: LeagueOptions): boolean {
  return battle === null && run.phase === 'ready' && stopOf(run).id === league.stop;
}

/** A run follows only the one match that it has claimed, so practice and imported battles never reach it. */
export function leagueHost(runs: Runs, now: () => number): MatchHost {
  return {
    prepare() {
      throw new Refusal('illegal', "A League battle is started from its run's road.");
    },

    claim(id, options: LeagueOptions) {
      const saved = runs.find(options.league.run);
      if (!awaits(saved, options)) throw new Refusal('stale', 'The run has moved on since that was chosen.');
      runs.save({ ...saved, battle: { id, isBegun: false }, forfeited: null });
    },

    claims: () => runs.all.flatMap(({ battle }) => battle?.id ?? []),

    /** A battle that was given up has no result, and is lost. */
    settle(id, { sides }: LeagueOptions, { result }: TeamState) {
      const saved = runs.fighting(id);
      if (!saved) return;
      const run = afterBattle(saved.run, result?.winner === 0);
      const [{ team }] = sides;
      const fame = isChampion(run) && Array.isArray(team) ? { at: now(), team } : null;
      runs.save({ ...saved, run, fame, battle: null });
    },

    release(id) {
      const saved = runs.fighting(id);
      if (!saved) return;
      const isForfeit = saved.run.mode === 'ironman' && saved.battle?.isBegun;
      const loss = isForfeit ? { run: afterBattle(saved.run, false), forfeited: id } : {};
      runs.save({ ...saved, ...loss, battle: null });
    },

    /** It comes back at the very position and dice at which it was deleted, so nothing is undone. */
    reclaim(id, options: LeagueOptions) {
      const saved = runs.all.find((other) => other.id === options.league.run);
      if (!saved) return;
      const { run, forfeited } = saved;
      const battle = { id, isBegun: true };
      if (forfeited === id)
        runs.save({
          ...saved,
          run: { ...run, phase: 'ready', tries: run.tries.slice(0, run.stop) },
          battle,
          forfeited: null,
        });
      else if (run.mode === 'story' && awaits(saved, options)) runs.save({ ...saved, battle });
    },

    deletionWarning: (id) =>
      runs.fighting(id)?.run.mode === 'ironman'
        ? 'This battle is unfinished, so deleting it ends its Ironman run.'
        : null,
  };
}
