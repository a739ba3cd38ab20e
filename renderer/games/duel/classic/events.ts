import { otherSide } from '../../../../engine/core/sides.ts';
import type { DuelEvent, DuelState } from '../../../../engine/duel/model.ts';
import type { Cue } from '../../../ui/match/table.ts';
import { BLOW, DIE } from '../causes.ts';

export function apply(view: DuelState, event: DuelEvent): DuelState {
  switch (event.type) {
    case 'round':
      return { ...view, round: event.round, dice: { initiative: event.initiative, strikes: [null, null] } };
    case 'attack': {
      const strikes = view.dice.strikes.with(event.side, event.strike) as DuelState['dice']['strikes'];
      return { ...view, hp: event.hp, dice: { ...view.dice, strikes } };
    }
    case 'end':
      return view;
  }
}

export function cue(event: DuelEvent): Cue {
  if (event.type === 'round') return { causes: [{ ...DIE, name: 'initiative' }], ms: 150 };
  if (event.type === 'end') return { ms: 400 };
  if (event.strike.damage === null) return { causes: [DIE, BLOW], ms: 350, sound: 'miss' };
  const fells = event.hp[otherSide(event.side)] <= 0;
  return { causes: [DIE, { ...DIE, name: 'damage' }, BLOW], ms: 450, sound: fells ? 'fall' : 'slash' };
}
