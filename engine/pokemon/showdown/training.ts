// A log gives stats, and a team holds DVs and EVs.
import { dex } from '../teams/sim/battle.ts';
import { BEST_EVS, BEST_IVS, type Member } from '../teams/team.ts';

type Stat = 'hp' | 'atk' | 'def' | 'spa' | 'spe';

/** Highest first. Only odd DVs, which leave the DV of HP at its highest; with the EVs they reach nearly every value. */
const TRAININGS = [30, 26, 22, 18, 14, 10, 6, 2].flatMap((iv) =>
  Array.from({ length: 64 }, (_, step) => ({ iv, ev: 252 - 4 * step })),
);

/** The member with the highest training that gives it these stats, or else the nearest. */
export function trainedTo(member: Member, stats: Partial<Record<Stat, number>>): Member {
  const { species, level } = member;
  const evs = { ...BEST_EVS };
  const ivs = { ...BEST_IVS };
  for (const [stat, wanted] of Object.entries(stats) as [Stat, number | undefined][]) {
    if (wanted === undefined) continue;
    const base = dex.species.get(species).baseStats[stat];
    const open = TRAININGS.filter(({ iv }) => stat !== 'hp' || iv === BEST_IVS.hp);
    const valueOf = ({ iv, ev }: (typeof open)[number]): number =>
      Math.floor(((2 * base + iv + ev / 4) * level) / 100) + (stat === 'hp' ? level + 10 : 5);
    const found = open.find((training) => valueOf(training) <= wanted) ?? open[open.length - 1];
    evs[stat] = found.ev;
    ivs[stat] = found.iv;
  }
  const isBest = Object.values(evs).every((ev) => ev === BEST_EVS.hp);
  return isBest ? member : { ...member, evs: { ...evs, spd: evs.spa }, ivs: { ...ivs, spd: ivs.spa } };
}
