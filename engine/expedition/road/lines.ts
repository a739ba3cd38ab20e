// Who lives on one map, and the lines in which they stand.
import { pick, type Dice } from '../../core/dice.ts';
import { ENEMIES, type EnemyId } from '../content/enemies.ts';
import { MOST_ENEMIES } from '../content/numbers.ts';
import { KINDS_ON_A_MAP, LINE_WEIGHTS, MOST_SPECIALISTS, type Region } from '../content/regions.ts';
import { shuffled } from './seed.ts';

interface Folk {
  troops: EnemyId[];
  specialists: EnemyId[];
  elite: EnemyId;
  boss: EnemyId;
}

export function drawFolk(dice: Dice, region: Region, leftOut: string[]): Folk {
  const open = (kinds: EnemyId[]): EnemyId[] => kinds.filter((kind) => !leftOut.includes(kind));
  const boss = pick(dice, open(region.bosses));
  const summoned = ENEMIES[boss].phases.flatMap(({ moves }) => moves.map(({ summons }) => summons));
  const few = (kinds: EnemyId[]): EnemyId[] =>
    shuffled(dice, open(kinds))
      .sort((a, b) => Number(summoned.includes(b)) - Number(summoned.includes(a)))
      .slice(0, KINDS_ON_A_MAP);
  return {
    troops: few(region.troops),
    specialists: few(region.specialists),
    elite: pick(dice, open(region.elites)),
    boss,
  };
}

/** An elite or a boss stands in the middle. */
export function drawLine(dice: Dice, folk: Folk, kind: keyof typeof LINE_WEIGHTS): EnemyId[] {
  const chief = kind === 'elite' || kind === 'boss' ? [folk[kind]] : [];
  const specialists = shuffled(dice, folk.specialists).slice(0, kind === 'fight' ? MOST_SPECIALISTS : 1);
  const line: EnemyId[] = [];
  let room = LINE_WEIGHTS[kind];
  for (const enemy of shuffled(dice, [...folk.troops, ...folk.troops, ...specialists])) {
    const { weight } = ENEMIES[enemy];
    if (weight > room || line.length + chief.length === MOST_ENEMIES) continue;
    line.push(enemy);
    room -= weight;
  }
  return line.toSpliced(Math.floor(line.length / 2), 0, ...chief);
}
