// What the table tells the player to do next.
import type { SkillView } from '../../../../engine/expedition/view/party.ts';
import type { Selection } from './selection.ts';

const LESSONS = [
  'Each enemy shows whom it will strike, unless you fell it first. Pick a die.',
  'Put the die on a lit ability, then pick a target. Pointing shows exactly what will happen.',
  'Each hero acts once. You can undo, and reroll once a round. When you are done, end the round.',
];

export function lessonFor({ die, skill }: Selection, hasPlaced: boolean): [number: number, text: string] {
  const stage = hasPlaced ? 2 : die !== undefined || skill ? 1 : 0;
  return [stage + 1, LESSONS[stage]];
}

/** `skill` is the one that is chosen or pointed at. */
export function promptFor(
  selection: Selection,
  skill: SkillView | undefined,
  placeable: 'turn' | 'quick' | null,
  potionHeals: number,
): string {
  if (selection.reroll)
    return 'Pick the dice to roll again, then press Roll. What is already placed can no longer be undone.';
  if (selection.potion) return `Who drinks? A potion heals ${potionHeals}, and wakes the fallen.`;
  if (skill)
    return `${skill.name}: ${skill.text}${!selection.skill ? '' : selection.die === undefined ? ' Pick a die.' : ' Pick a target.'}`;
  if (selection.die !== undefined) return 'Pick an ability for this die.';
  if (placeable === 'quick') return 'Only a quick ability or an own die can still be used.';
  return placeable ? 'Pick a die, or drag it to an ability.' : 'No die can be placed.';
}
