// Monte Carlo tree search for simultaneous choices: at each node, each side picks by its own record alone.
import * as at from '../compact/layout.ts';
import { Position, type Trainer } from '../compact/position.ts';
import type { Rolls } from '../compact/rolls.ts';
import { CHOICES, openChoices, playTurn, redrawCounters } from '../compact/turn.ts';
import type { Evaluation } from './evaluation.ts';

const EXPLORATION = 0.35;
/** Added to every prior, so that an odd-looking choice is tried in the end. */
const CURIOSITY = 0.02;
const DEEPEST = 40;
const HEALTH_BANDS = 5;
const SEEN_ONCE = -1;
const OVERRUN = 400;
const ROW = 2 * CHOICES;

/** How much a choice can matter at this chance: 1 in an even battle, and little in one that is all but decided. */
export const stakesAt = (chance: number): number => 0.08 + 3.68 * chance * (1 - chance);

/** What the players can see of a turn's outcome, coarsely. Outcomes that look alike share a node. */
function looks({ state, active }: Trainer): number {
  const band = Math.ceil((HEALTH_BANDS * active[at.HP]) / active[at.MAX_HP]);
  const flags =
    state[at.RECHARGING] |
    (state[at.TRAPPED] << 1) |
    (state[at.SUBSTITUTE] > 0 ? 4 : 0) |
    (state[at.CONFUSION_LEFT] > 0 ? 8 : 0);
  const stages = (state[at.STAGES + at.ATTACK] + state[at.STAGES + at.SPECIAL] + state[at.STAGES + at.SPEED]) & 3;
  return band | (active[at.STATUS] << 3) | (flags << 6) | (stages << 10);
}

export class Tree {
  /** Turns played so far, which is what a budget counts. */
  positions = 0;
  /** By node, side and choice. The root is node 0. */
  readonly visits: Float32Array;
  readonly priors: Float32Array;
  private readonly totals: Float32Array;
  private readonly nodeVisits: Float32Array;
  private readonly nodeTotals: Float32Array;
  private nodes = 0;
  /** A hash table, from a node, its two choices and their outcome to the next node. */
  private readonly keys: Int32Array;
  private readonly children: Int32Array;
  private readonly path = new Int32Array(3 * (DEEPEST + 2));
  private readonly position = new Position();

  /** `most` is the most positions that will be asked of it. Each adds at most one node. */
  constructor(
    private readonly root: Position,
    private readonly evaluation: Evaluation,
    private readonly rolls: Rolls,
    most: number,
  ) {
    // The last playouts may run over.
    const capacity = most + OVERRUN;
    this.visits = new Float32Array(capacity * ROW);
    this.priors = new Float32Array(capacity * ROW);
    this.totals = new Float32Array(capacity * ROW);
    this.nodeVisits = new Float32Array(capacity);
    this.nodeTotals = new Float32Array(capacity);
    this.keys = new Int32Array(2 ** Math.ceil(Math.log2(1.25 * capacity)));
    this.children = new Int32Array(this.keys.length);
    this.restart();
  }

  /** Forgets all that it has found, for a root that has moved on. That is quicker than making a new tree. */
  restart(): void {
    for (const byChoice of [this.visits, this.priors, this.totals]) byChoice.fill(0, 0, this.nodes * ROW);
    for (const byNode of [this.nodeVisits, this.nodeTotals]) byNode.fill(0, 0, this.nodes);
    if (this.nodes > 0) for (const bySlot of [this.keys, this.children]) bySlot.fill(0);
    this.nodes = this.positions = 0;
    this.position.copy(this.root);
    this.addNode();
  }

  /** Plays from the root to a position that is new, and gives the first side's chance there. -1 leaves a choice open. */
  playOut(firstChoice = -1, secondChoice = -1): number {
    const { position, path, rolls } = this;
    const { trainers } = position.copy(this.root);
    redrawCounters(trainers[0], rolls);
    redrawCounters(trainers[1], rolls);
    let length = 0;
    let chance = -1;
    for (let node = 0; chance < 0;) {
      const first = node === 0 && firstChoice >= 0 ? firstChoice : this.select(node, trainers[0]);
      const second = node === 0 && secondChoice >= 0 ? secondChoice : this.select(node, trainers[1]);
      path[length++] = node;
      path[length++] = first;
      path[length++] = second;
      playTurn(position, first, second, rolls);
      this.positions++;
      chance = position.result;
      if (chance >= 0) break;
      const slot = this.slotAfter(node, first * CHOICES + second);
      // Only positions with both Pokémon out are evaluated.
      if (!position.hasFainted && (this.children[slot] === 0 || length >= 3 * DEEPEST)) {
        this.children[slot] ||= SEEN_ONCE;
        chance = this.evaluation.chanceIn(position);
      } else {
        if (this.children[slot] <= 0) this.children[slot] = this.addNode();
        node = this.children[slot];
      }
    }
    for (let step = 0; step < length; step += 3) this.record(path[step], path[step + 1], path[step + 2], chance);
    return chance;
  }

  private record(node: number, first: number, second: number, chance: number): void {
    this.nodeVisits[node]++;
    this.nodeTotals[node] += chance;
    this.visits[node * ROW + first]++;
    this.totals[node * ROW + first] += chance;
    this.visits[node * ROW + CHOICES + second]++;
    this.totals[node * ROW + CHOICES + second] += 1 - chance;
  }

  private slotAfter(node: number, pair: number): number {
    const { keys, position } = this;
    const outcome = looks(position.trainers[0]) | (looks(position.trainers[1]) << 12);
    let key = Math.imul(node * CHOICES * CHOICES + pair, 0x9e3779b1);
    key = Math.imul(key ^ (key >>> 15) ^ outcome, 0x85ebca6b);
    key = key ^ (key >>> 13) || 1;
    let slot = key & (keys.length - 1);
    while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
    keys[slot] = key;
    return slot;
  }

  private addNode(): number {
    this.evaluation.writePriors(this.position, this.priors, this.nodes * ROW);
    return this.nodes++;
  }

  private select(node: number, trainer: Trainer): number {
    const open = openChoices(trainer);
    if ((open & (open - 1)) === 0) return 31 - Math.clz32(open);
    const { visits, totals, priors } = this;
    const count = this.nodeVisits[node];
    const firstSideMean = count > 0 ? this.nodeTotals[node] / count : 0.5;
    const mean = trainer.side === 0 ? firstSideMean : 1 - firstSideMean;
    const reach = EXPLORATION * stakesAt(mean) * Math.sqrt(count + 1);
    const row = node * ROW + trainer.side * CHOICES;
    let best = 0;
    let bestScore = -1;
    for (let choice = 0; choice < CHOICES; choice++) {
      if (!(open & (1 << choice))) continue;
      const cell = row + choice;
      const score = (totals[cell] + mean + reach * (priors[cell] + CURIOSITY)) / (visits[cell] + 1);
      if (score > bestScore) {
        best = choice;
        bestScore = score;
      }
    }
    return best;
  }
}
