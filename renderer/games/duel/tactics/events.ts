import { bothSides, otherSide, type Side } from '../../../../engine/core/sides.ts';
import type { TacticsAction, TacticsEvent, Throw } from '../../../../engine/duel/tactics/model.ts';
import type { Stance } from '../../../../engine/duel/tactics/stances.ts';
import type { TacticsView } from '../../../../engine/duel/tactics/view.ts';
import type { Cue } from '../../../ui/match/table.ts';
import type { Sound } from '../../../ui/sound.ts';
import { BLOW, CARDS, DIE } from '../causes.ts';

const NO_DICE: TacticsView['dice'] = { initiative: null, throws: [null, null] };

function withThrow(view: TacticsView, thrower: Side, part: Partial<Throw>): TacticsView['dice'] {
  const { throws } = view.dice;
  const thrown = { roll: null, faces: [], ...throws[thrower], ...part };
  return { ...view.dice, throws: bothSides((side) => (side === thrower ? thrown : throws[side])) };
}

export function apply(view: TacticsView, event: TacticsEvent): TacticsView {
  switch (event.type) {
    case 'duel': {
      const { duel, hp } = event;
      return { ...view, duel, hp, last: null, trail: [], dice: NO_DICE, taker: null, isDuelOver: false };
    }
    case 'reveal': {
      const { round, stances } = event;
      const trail = [...view.trail, stances];
      return { ...view, round, last: stances, trail, hasChosen: [false, false], dice: NO_DICE };
    }
    case 'initiative':
    case 'roll-off':
      return { ...view, dice: { ...view.dice, initiative: event.rolls } };
    case 'aim':
      return { ...view, dice: withThrow(view, event.side, { roll: event.roll }) };
    case 'blow':
      return { ...view, hp: event.hp, dice: withThrow(view, event.side, { faces: event.faces }) };
    case 'duel-over':
      return { ...view, taker: event.taker, wins: event.wins, isDuelOver: true };
    case 'noticed':
      return view;
  }
}

const BLOW_SOUNDS: Record<Stance, Sound> = { strike: 'slash', heavy: 'smash', guard: 'block', feint: 'hit' };

export function cue(event: TacticsEvent): Cue {
  switch (event.type) {
    case 'duel':
      return { ms: 300, sound: 'place' };
    case 'reveal': {
      const isStandOff = event.stances.every((stance) => stance === 'guard');
      return {
        causes: [CARDS],
        ms: 800,
        sound: isStandOff ? 'guard' : 'reveal',
      };
    }
    case 'initiative':
      return { causes: [DIE], ms: 200 };
    case 'roll-off':
      return { causes: [DIE], ms: 700 };
    case 'aim':
      return event.hits ? { causes: [DIE], ms: 300 } : { causes: [DIE, BLOW], ms: 450, sound: 'miss' };
    case 'blow': {
      const fells = event.hp[otherSide(event.side)] <= 0;
      return { causes: [DIE, BLOW], ms: fells ? 800 : 500, sound: fells ? 'fall' : BLOW_SOUNDS[event.stance] };
    }
    case 'duel-over':
      return { ms: 500 };
    case 'noticed':
      return { ms: 0 };
  }
}

/** An early press counts if it was made for the round that is now to be chosen, by a side that has yet to choose. */
export function keepsChoice(shown: TacticsView, next: TacticsView, action: TacticsAction | null): boolean {
  if (action?.type !== 'pick') return shown.isDuelOver && next.isDuelOver;
  return shown.round === next.round && shown.duel === next.duel && !next.isDuelOver && !next.hasChosen[action.side];
}
