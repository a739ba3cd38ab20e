import { extractChannelMessages } from '@pkmn/sim';
import { resumeDice } from '../../core/dice.ts';
import type { Step } from '../../core/match.ts';
import { drawSeed, restore } from '../teams/sim/battle.ts';
import { resolve } from '../teams/sim/choices.ts';
import { snapshotIn } from '../teams/sim/rules.ts';
import { trainersIn } from '../teams/trainers.ts';
import { chooser } from '../teams/turn.ts';
import type { TeamTypes } from '../teams/types.ts';

/** A battle that was played here, as Showdown would have logged it. Its sides are called Alder and Birch. */
export function showdownLog(steps: Step<TeamTypes>[], { inPercent = false } = {}): string {
  const trainers = trainersIn(steps[0].state);
  const header = [
    '|player|p1|Alder|1',
    '|player|p2|Birch|1',
    ...trainers.map(({ team }, side) => `|teamsize|p${side + 1}|${team.length}`),
    '|gen|1',
    '|tier|[Gen 1] OU',
    '|start',
    ...trainers.map(({ team: [{ species, level, maxHp }] }, side) => {
      const health = inPercent ? 100 : maxHp;
      return `|switch|p${side + 1}a: place0|${species}, L${level}|${health}/${health}`;
    }),
    '|turn|1',
  ];
  const turns = steps.slice(1).flatMap(({ action, state }, index) => {
    if (state.pending) return [];
    const { state: before, dice } = steps[index];
    const battle = restore(snapshotIn(before), drawSeed(resumeDice(dice)));
    resolve(battle, chooser(before) === 0 ? [action, null] : [before.pending, action]);
    const channel = inPercent ? 0 : -1;
    return extractChannelMessages(battle.log.join('\n'), [channel])[channel];
  });
  return `${[...header, ...turns].join('\n')}\n`
    .replace(/p([12])(a?): place(\d)/g, (_, n, a, place) => `p${n}${a}: ${trainers[n - 1].team[place].name}`)
    .replace('|win|side0', '|win|Alder')
    .replace('|win|side1', '|win|Birch');
}
