import { battleOdds } from '../../engine/pokemon/api.ts';
import { SPECIES } from '../../engine/pokemon/dex.ts';
import { solveTextbook } from './baselines/pig-textbook.mjs';
import { median, ms, quantile, time, type Figure } from './measure.ts';

/** A baseline is timed before this many species' matchups, so that both see the same machine. */
const SPECIES_PER_BASELINE = 31;

export default function pokemon(): Figure[] {
  const baselines: number[] = [];
  const times = SPECIES.flatMap((first, index) => {
    if (index % SPECIES_PER_BASELINE === 0) baselines.push(time(() => solveTextbook(1, 100)));
    return SPECIES.map((second) => time(() => battleOdds(first.name, second.name)));
  });
  const baseline = median(baselines);
  const quick = times.filter((taken) => taken < baseline / 10).length;
  return [
    {
      name: 'Matchups solved in under a tenth of one textbook Pig solve',
      value: (100 * quick) / times.length,
      unit: '%',
      atLeast: 98,
      detail:
        `${quick} of ${times.length}; median ${ms(median(times))}, 98th percentile ${ms(quantile(times, 0.98))}, ` +
        `slowest ${ms(quantile(times, 1))}; Pig ${ms(baseline)}`,
    },
  ];
}
