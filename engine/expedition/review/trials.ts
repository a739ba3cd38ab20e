// Plays a fight on from some point with dice of its own, to see what a choice was worth.
import { seededDice, type Dice } from '../../core/dice.ts';
import { mean } from '../../core/numbers.ts';
import { outlookAt } from '../computer/outlook.ts';
import { worthOf } from '../computer/prospects.ts';
import { bestLine, planRound } from '../computer/search.ts';
import { PARTY_SIZE } from '../content/numbers.ts';
import { endRound } from '../fight/enemy-turn.ts';
import { fieldOf, isLost, isOver, type Field } from '../fight/field.ts';
import type { Fight, RoundAction } from '../fight/model.ts';
import { play, potionStrength } from '../fight/plays.ts';
import { reroll, startRound } from '../fight/round.ts';
import type { Run } from '../model.ts';
import { healthOf } from '../road/gains.ts';

const REROLLS_SAMPLED = 10;

function playOn(field: Field, actions: RoundAction[], dice: Dice): void {
  for (const action of actions) {
    if (action.type === 'reroll') reroll(field, action.dice, dice);
    else if (action.type !== 'end') play(field, action);
    else {
      endRound(field);
      if (!isOver(field.fight)) startRound(field, dice);
    }
  }
}

/** The expert's score for the round, if it finishes what `actions` begin. */
export function roundWorth(run: Run, fight: Fight, actions: RoundAction[]): number {
  const outlook = outlookAt(run);
  const after = (seed: number): Fight => {
    const field = fieldOf(outlook.setting, fight);
    playOn(
      field,
      actions.filter(({ type }) => type !== 'end'),
      seededDice(seed),
    );
    return field.fight;
  };
  if (actions.at(-1)?.type !== 'reroll') return worthOf(after(0), outlook);
  return mean(Array.from({ length: REROLLS_SAMPLED }, (_, seed) => bestLine(after(seed), outlook, 2).worth));
}

/**
 * Plays `actions`, and then the rest of the fight as the expert. Gives the health that each trial ends with, less what
 * its potions healed. The trials of any two calls share their dice.
 */
export function playTrials(
  run: Run,
  fight: Fight,
  actions: RoundAction[],
  { count, width }: { count: number; width: number },
): number[] {
  const outlook = outlookAt(run);
  return Array.from({ length: count }, (_, trial) => {
    const dice = seededDice(REROLLS_SAMPLED + trial);
    const field = fieldOf(outlook.setting, fight);
    const end = field.fight;
    playOn(field, actions, dice);
    while (!isOver(end)) playOn(field, planRound(end, outlook, width).actions, dice);
    const drunk = potionStrength(outlook.setting) * ((isLost(end) ? 0 : end.potions) - fight.potions);
    return healthOf(end.units.slice(0, PARTY_SIZE)) + drunk;
  });
}

/** Whether the mean of some paired differences is above 0 by two standard errors. */
export function isClear(differences: number[]): boolean {
  const centre = mean(differences);
  const variance = mean(differences.map((value) => (value - centre) ** 2));
  return centre > 2 * Math.sqrt(variance / differences.length) + 1e-9;
}
