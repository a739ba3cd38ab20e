import { Worker } from 'node:worker_threads';
import type { Urgency } from '../../preload/calls/analysis.ts';
import { Lane, type Watch } from './lane.ts';
import type { WorkInput, WorkName, WorkOutput } from './work.ts';

/** Heavy rules have a lane of their own, so that no search can delay a person's move. */
export type LaneName = Urgency | 'rules';

export interface Analyst {
  run<Name extends WorkName>(
    lane: LaneName,
    name: Name,
    input: WorkInput<Name>,
    watch?: Watch,
  ): Promise<WorkOutput<Name>>;
}

export function workerAnalyst(script: string, logError: (error: unknown) => void): Analyst {
  const newLane = (name: LaneName): Lane => new Lane(() => new Worker(script, { workerData: name }), logError);
  const lanes: Record<LaneName, Lane> = {
    live: newLane('live'),
    background: newLane('background'),
    rules: newLane('rules'),
  };
  return {
    run<Name extends WorkName>(lane: LaneName, name: Name, input: WorkInput<Name>, watch: Watch = {}) {
      const liveIsBusy = lane === 'background' ? lanes.live.busy : undefined;
      return lanes[lane].run({ name, input, liveIsBusy }, watch) as Promise<WorkOutput<Name>>;
    },
  };
}
