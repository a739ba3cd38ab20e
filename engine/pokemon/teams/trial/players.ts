// The quick players of the compact model.
import type { Dice } from '../../../core/dice.ts';
import { drawWeighted } from '../../../core/mixes.ts';
import { bestBy } from '../../../core/numbers.ts';
import type { Side } from '../../../core/sides.ts';
import { criticalChance, damageNow, fixedDamage, fullDamage, isImmune } from '../compact/damage.ts';
import * as at from '../compact/layout.ts';
import { DREAM_EATER, MOVES, type Move } from '../compact/moves.ts';
import type { Position, Trainer } from '../compact/position.ts';
import { Rolls } from '../compact/rolls.ts';
import { CHOICES, listChoices, openChoices, SWITCH } from '../compact/turn.ts';
import type { Evaluation } from '../search/evaluation.ts';
import { evaluationOf } from '../search/fitted.ts';
import { aim } from '../search/matchups.ts';
import { Tree } from '../search/tree.ts';
import { MAX_MOVES } from '../team.ts';

/**
 * `hardest` is Normal's rule. `instinct` takes what looks most natural to Expert before any search.
 * A number is a search of that many positions for each choice.
 */
export type Style = 'hardest' | 'instinct' | number;

const MEAN_ROLL = 236 / 255;
/** A search takes a choice in proportion to its visits to this power: nearly always the best, but not readably. */
const RESOLVE = 4;

/** The mean damage that `user`, out or on the bench, would do with a move. */
function force(me: Trainer, user: Int32Array, move: Move): number {
  const { state: target, active } = me.foe;
  const most = active[at.HP] || active[at.MAX_HP];
  if (!move.isAttack || isImmune(move, target)) return 0;
  if (move.number === DREAM_EATER && active[at.STATUS] < at.ASLEEP) return 0;
  const level = user[at.LEVEL];
  if (move.isFixed) return aim(move) * Math.min(most, fixedDamage(move, level, most));
  const damage = (isCritical: boolean): number => {
    const attack = user[move.isSpecial ? at.SPECIAL : at.ATTACK];
    const defense = target[move.isSpecial ? at.SPECIAL : at.DEFENSE];
    const highest =
      user === me.active
        ? damageNow(me, move, isCritical)
        : fullDamage(move, isCritical ? 2 * level : level, attack, defense, user, target);
    return Math.min(most, (move.hits || 3) * Math.floor(MEAN_ROLL * highest));
  };
  const plain = damage(false);
  const mean = plain + ((damage(true) - plain) * criticalChance(user, move, false)) / 256;
  // Of two moves that both knock out, the one that spares its user.
  return mean * aim(move) - (move.explodes ? 0.5 : 0);
}

function hardestChoice(me: Trainer, choices: number[]): number {
  const moves = choices.filter((choice) => choice < SWITCH);
  if (moves.length > 0) return bestBy(moves, (slot) => force(me, me.active, MOVES[me.state[at.MOVES + slot]]));
  return bestBy(choices, (choice) => {
    const reserve = me.team[choice - SWITCH];
    const known = Array.from(reserve.subarray(at.MOVES, at.MOVES + MAX_MOVES));
    return Math.max(...known.map((move, slot) => (reserve[at.PP + slot] > 0 ? force(me, reserve, MOVES[move]) : 0)));
  });
}

/** Chooses for either side of battles between the same two teams. Its dice are its own, never the battle's. */
export class Players {
  private readonly evaluation: Evaluation;
  private readonly rolls: Rolls;
  /** By side and choice. */
  private readonly priors = new Float32Array(2 * CHOICES);

  constructor(
    opening: Position,
    private readonly styles: readonly Style[],
    private readonly dice: Dice,
  ) {
    this.evaluation = evaluationOf(opening);
    this.rolls = new Rolls(dice);
  }

  /** Both sides' choices. Two that search alike share one search. */
  choose(position: Position): number[] {
    let tree: Tree | undefined;
    if (this.styles.includes('instinct')) this.evaluation.writePriors(position, this.priors, 0);
    return position.trainers.map((trainer) => {
      const open = openChoices(trainer);
      const style = this.styles[trainer.side];
      if ((open & (open - 1)) === 0) return 31 - Math.clz32(open);
      if (style === 'hardest') return hardestChoice(trainer, listChoices(open));
      if (style === 'instinct')
        return bestBy(listChoices(open), (choice) => this.priors[trainer.side * CHOICES + choice]);
      if (!tree || style !== this.styles[0]) tree = this.search(position, style);
      return this.byVisits(tree, trainer.side, listChoices(open));
    });
  }

  private search(position: Position, budget: number): Tree {
    const tree = new Tree(position, this.evaluation, this.rolls, budget);
    while (tree.positions < budget) tree.playOut();
    return tree;
  }

  private byVisits({ visits }: Tree, side: Side, choices: number[]): number {
    const shares = choices.map((choice) => visits[side * CHOICES + choice] ** RESOLVE);
    return choices[drawWeighted(this.dice, shares)];
  }
}
