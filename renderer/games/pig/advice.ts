import type { Advice } from '../../../engine/pig/coach.ts';
import type { ChoiceShown } from '../../ui/puzzle/choices.ts';

export function choicesOf({ best, winIfRoll, winIfHold }: Advice): ChoiceShown[] {
  return [
    { label: 'Roll', chance: winIfRoll, isBest: best === 'roll' },
    { label: 'Hold', chance: winIfHold, isBest: best === 'hold' },
  ];
}
