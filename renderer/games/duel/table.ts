import { html } from 'lit';
import type { DuelEvent, DuelState } from '../../../engine/duel/model.ts';
import type { DuelTypes } from '../../../engine/duel/types.ts';
import type { Cue, Table } from '../../ui/match/table.ts';
import './board.ts';

function apply(view: DuelState, event: DuelEvent): DuelState {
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

function cue(event: DuelEvent): Cue {
  if (event.type === 'round') return { ms: 600, sound: 'roll' };
  if (event.type === 'end') return { ms: 400, sound: event.hp.some((left) => left > 0) ? 'win' : 'loss' };
  return event.strike.damage === null ? { ms: 600, sound: 'miss' } : { ms: 750, sound: 'hit' };
}

export const duelTable: Table<DuelTypes> = {
  board: (stage) => html`<dh-duel-board .stage=${stage}></dh-duel-board>`,
  apply,
  cue,
};
