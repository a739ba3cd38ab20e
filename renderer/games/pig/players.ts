import type { PigPlayer } from '../../../engine/pig/model.ts';

export const PLAYERS: Record<PigPlayer, { label: string; manner: string }> = {
  person: { label: 'Person', manner: 'Plays at this keyboard.' },
  easy: { label: 'Easy', manner: 'The computer holds at 10.' },
  normal: { label: 'Normal', manner: 'The computer holds at 20.' },
  perfect: { label: 'Perfect', manner: 'The computer never makes a mistake.' },
};

/** The colour of each side's piece, as in the shared bar of odds. */
export const SIDE_COLOURS = ['var(--gold)', '#a9c8ee'];
