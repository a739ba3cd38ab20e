import type { DuelEvent, DuelState } from '../../../engine/duel/model.ts';
import type { Cue } from '../../ui/match/table.ts';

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
  if (event.type === 'round') return { ms: 600, sound: 'roll' };
  if (event.type === 'end') return { ms: 400 };
  return event.strike.damage === null ? { ms: 600, sound: 'miss' } : { ms: 750, sound: 'hit' };
}
