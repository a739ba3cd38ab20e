// What a screen is shown of a team battle.
import type { Pair, Side } from '../../core/sides.ts';
import type { Trainer } from './model.ts';

/** In a replay: whether a Pokémon itself is a guess, and which of its moves are. */
export interface Guess {
  isGuess: boolean;
  moves: string[];
}

export interface TeamView {
  turn: number;
  trainers: [Trainer, Trainer];
  /** Null once the battle is over. */
  chooser: Side | null;
  /** The first side has chosen. What it chose is in no view. */
  firstHasChosen: boolean;
  /**
   * By side: how many of its Pokémon have yet to appear, or null if its team is in full view. A hidden team lists those
   * that have appeared, in that order, with health out of 100, the moves that they have shown, and stats of 0.
   */
  unseen: Pair<number | null>;
  /** Where two people hide their teams: the whole team of the one who is to choose. */
  own: Trainer | null;
  /** In a replay, by side: whether health is out of 100, and by place what is only guessed. */
  inPercent?: Pair<boolean>;
  guesses?: Pair<Guess[]>;
}
