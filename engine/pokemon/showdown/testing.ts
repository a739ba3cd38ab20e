import { extractChannelMessages } from '@pkmn/sim';
import { resumeDice } from '../../core/dice.ts';
import type { Step } from '../../core/match.ts';
import { drawSeed, restore } from '../teams/sim/battle.ts';
import { resolve } from '../teams/sim/choices.ts';
import { snapshotIn } from '../teams/sim/rules.ts';
import { chooser } from '../teams/turn.ts';
import type { TeamTypes } from '../teams/types.ts';

/** A battle that was played here, as Showdown would have logged it. Its sides are called Alder and Birch. */
export function showdownLog(steps: Step<TeamTypes>[], { inPercent = false } = {}): string {
  const { camps } = steps[0].state;
  const header = [
    '|player|p1|Alder|1',
    '|player|p2|Birch|1',
    ...camps.map(({ team }, side) => `|teamsize|p${side + 1}|${team.length}`),
    '|gen|1',
    '|tier|[Gen 1] OU',
    '|start',
    ...camps.map(({ team: [{ species, level, maxHp }] }, side) => {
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
    .replace(/p([12])(a?): place(\d)/g, (_, n, a, place) => `p${n}${a}: ${camps[n - 1].team[place].name}`)
    .replace('|win|side0', '|win|Alder')
    .replace('|win|side1', '|win|Birch');
}

/** Five turns. Chansey is paralysed and loses turn 3, a third Pokémon never appears, and Alder gives up. */
export const SHORT_LOG = `|j|☆Alder
|player|p1|Alder|1
|player|p2|élan|1
|teamsize|p1|3
|teamsize|p2|2
|gametype|singles
|gen|1
|tier|[Gen 1] OU
|
|start
|switch|p1a: Pebble|Chansey|703/703
|switch|p2a: Starmie|Starmie|323/323
|turn|1
|move|p2a: Starmie|Thunder Wave|p1a: Pebble
|-status|p1a: Pebble|par
|move|p1a: Pebble|Ice Beam|p2a: Starmie
|-resisted|p2a: Starmie
|-damage|p2a: Starmie|285/323
|upkeep
|turn|2
|c| Onlooker|<b>ouch</b> |win|nobody
|switch|p2a: Rhydon|Rhydon|413/413
|move|p1a: Pebble|Thunderbolt|p2a: Rhydon
|-immune|p2a: Rhydon
|upkeep
|turn|3
|move|p2a: Rhydon|Earthquake|p1a: Pebble
|-damage|p1a: Pebble|340/703 par
|cant|p1a: Pebble|par
|upkeep
|turn|4
|move|p2a: Rhydon|Earthquake|p1a: Pebble
|-damage|p1a: Pebble|0 fnt
|faint|p1a: Pebble
|
|switch|p1a: Jolteon|Jolteon|333/333
|turn|5
|-message|Alder forfeited.
|win|élan
`;

/** As **Download** on the replay site saves it. */
export const asPage = (log: string): string => `<!DOCTYPE html>
<meta charset="utf-8" />
<div class="wrapper replay-wrapper">
<script type="text/plain" class="battle-log-data">${log.replaceAll('/', '\\/')}</script>
</div>
<script>document.title = 'It ran';</script>
`;
