import type { PigPlayer } from '../../../engine/pig/model.ts';

export const PLAYER_LABELS: Record<PigPlayer, string> = {
  person: 'Person',
  easy: 'Easy',
  normal: 'Normal',
  perfect: 'Perfect',
};

export function mannerOf(player: PigPlayer, dice: number, isForTwo: boolean): string {
  return {
    person: 'Plays at this keyboard.',
    easy: 'The computer holds at 10 points.',
    normal:
      dice === 1 ? 'The computer holds at 20 points.' : 'The computer weighs the risk, and dares more when behind.',
    perfect: isForTwo ? 'The computer never makes a mistake.' : 'With more than two, the computer goes by an estimate.',
  }[player];
}

/** The colour of each seat's piece. The first two are those of the shared bar of odds. */
export const SEAT_COLOURS = ['var(--gold)', '#a9c8ee', '#a6dfb0', '#f6b9d3', '#f7b27e', '#d2c1f5'];
