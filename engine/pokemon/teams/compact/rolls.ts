import type { Dice } from '../../../core/dice.ts';
import type { Side } from '../../../core/sides.ts';

/** What a roll decides. `hit` is passed by not missing; the others happen when they are passed. */
export type RollKind = 'hit' | 'critical' | 'freeze' | 'full-paralysis' | 'side-effect' | 'clear-head' | 'other';

/** The model's dice: a xorshift generator, as the match's own would take most of a turn's time. */
export class Rolls {
  private readonly seed = new Int32Array(1);

  constructor(dice: Dice) {
    this.seed[0] = dice.roll(2 ** 31 - 1);
  }

  /** From 0 to `count - 1`, for a count of at most 1,024. */
  below(count: number): number {
    let bits = this.seed[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.seed[0] = bits;
    return ((Math.imul(bits, 0x2c1b3c6d) >>> 12) * count) >> 20;
  }

  /** `side` is the one that is moving. It and `kind` are for subclasses that take notes. */
  passes(outOf256: number, _kind: RollKind, _side: Side): boolean {
    return this.below(256) < outOf256;
  }

  winsSpeedTie(): boolean {
    return this.below(2) === 0;
  }

  /** Two to five, as for the blows of Fury Attack and the turns of Wrap. */
  repeats(): number {
    const roll = this.below(8);
    return roll < 3 ? 2 : roll < 6 ? 3 : roll - 2;
  }
}
