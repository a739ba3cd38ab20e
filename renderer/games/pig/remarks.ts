import type { PigView } from '../../../engine/pig/types.ts';
import type { Mood } from './art/pig.ts';
import type { Level } from './players.ts';

const REMARKS: Record<Level, Partial<Record<Mood, string[]>>> = {
  easy: {
    uneasy: ['Eek! That is a lot!', 'Can I stop now?', 'My knees are wobbly!'],
    glad: ['Phew! Safe!', 'That is plenty for me.', 'Wheee!'],
    fainted: ['Mummy!', 'I knew it!', 'Wee wee wee…'],
  },
  normal: {
    scared: ['Steady now…', 'Easy does it…', 'Warm work, this.'],
    glad: ['Into the barn it goes.', 'A fine harvest.', 'That will do.'],
    fainted: ['Oh, turnips!', 'Mud and muck!', 'There goes the crop.'],
  },
  perfect: {
    scared: ['To roll, or not to roll?', 'Carry the three…', 'Most interesting…'],
    glad: ['Just as I calculated.', 'Elementary.', 'Top marks for me.'],
    fainted: ['Alas, poor me!', 'How improbable!', 'My sums were right!'],
  },
};

/** What a computer's pig says in a mood, if anything. It goes by the position, so that a replay says the same. */
export function remarkOf({ players, scores }: PigView, side: number, mood: Mood): string | undefined {
  const { player } = players[side];
  const remarks = player === 'person' ? undefined : REMARKS[player][mood];
  return remarks?.[scores.reduce((total, score) => total + score) % remarks.length];
}
