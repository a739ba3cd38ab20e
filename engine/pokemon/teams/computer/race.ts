// A rough forecast of a battle as a chain of slugging matches. It guides the search; it is no rule.

/** What one Pokémon does to another, in HP. */
export interface Firepower {
  /** Turn after turn. */
  steady: number;
  /** With a last blow, which needs no recharge. */
  burst: number;
}

export interface Runner {
  hp: number;
  maxHp: number;
  speed: number;
  /** Turns before it can act. */
  idle: number;
  /** The share of turns on which it acts after that. */
  tempo: number;
  isOut: boolean;
  /** Against each of the other side's runners, by `index`. */
  against: Firepower[];
  index: number;
}

/** A Pokémon on its last HP can still strike a blow or take one for the team. */
const WORTH_OF_STANDING = 0.25;

export function worth(hp: number, maxHp: number): number {
  return hp > 0 ? WORTH_OF_STANDING + ((1 - WORTH_OF_STANDING) * hp) / maxHp : 0;
}

function turnsToWin(runner: Runner, foe: Runner): number {
  const { steady, burst } = runner.against[foe.index];
  const blows = foe.hp <= burst ? 1 : 1 + Math.max(1, (foe.hp - burst) / steady + 0.5);
  return runner.idle + 1 + (blows - 1) / runner.tempo + (1 - runner.tempo);
}

function slugItOut(a: Runner, b: Runner): { winner: Runner; hp: number; turns: number } {
  const turnsA = turnsToWin(a, b);
  const turnsB = turnsToWin(b, a);
  const [winner, loser, turns] = turnsA - Math.sign(a.speed - b.speed) / 2 < turnsB ? [a, b, turnsA] : [b, a, turnsB];
  const replies = Math.max(0, turns - (1 + Math.sign(winner.speed - loser.speed)) / 2 - loser.idle);
  const taken = replies * loser.tempo * loser.against[winner.index].steady;
  return { winner, hp: Math.max(1, winner.hp - taken), turns };
}

/** What `runner` would take from `foe`, less what it would lose. */
export function edgeOver(runner: Runner, foe: Runner): number {
  const { winner, hp } = slugItOut(runner, foe);
  const loser = winner === runner ? foe : runner;
  const gain = worth(loser.hp, loser.maxHp) - worth(winner.hp, winner.maxHp) + worth(hp, winner.maxHp);
  return winner === runner ? gain : -gain;
}

function sendIn(team: Runner[], foe: Runner): Runner | undefined {
  let best: Runner | undefined;
  let bestEdge = -Infinity;
  for (const runner of team) {
    const edge = runner.hp > 0 ? edgeOver(runner, foe) : -Infinity;
    if (edge > bestEdge) {
      best = runner;
      bestEdge = edge;
    }
  }
  return best;
}

/** What the first team has left at the end, less what the second has. `tilt` makes the first that much sturdier. */
export function race(teams: Runner[][], tilt: number): number {
  const [ours, theirs] = teams.map((team, side) => {
    const scale = side === 0 ? tilt : 1 / tilt;
    return team.map((runner) => ({ ...runner, hp: runner.hp * scale, maxHp: runner.maxHp * scale }));
  });
  let b = theirs.find(({ isOut }) => isOut);
  let a = ours.find(({ isOut }) => isOut) ?? sendIn(ours, b ?? theirs[0]);
  b ??= a && sendIn(theirs, a);
  while (a && b) {
    const { winner, hp, turns } = slugItOut(a, b);
    (winner === a ? b : a).hp = 0;
    winner.hp = hp;
    winner.idle = Math.max(0, winner.idle - turns);
    if (winner === a) b = sendIn(theirs, a);
    else a = sendIn(ours, b);
  }
  const left = (team: Runner[]): number => team.reduce((sum, { hp, maxHp }) => sum + worth(hp, maxHp), 0);
  return left(ours) - left(theirs);
}
