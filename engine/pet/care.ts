// What a player can do for a kept pet.
import { Refusal } from '../core/result.ts';
import { recordEvents } from './diary.ts';
import { COMPANION_MOUTHFUL, FULL_FEEDER } from './feeder.ts';
import { tricksOf, type Trick } from './growth.ts';
import { withTransition, type Life } from './life.ts';
import { tick } from './machine.ts';
import { withFullBowl, withToy } from './pet.ts';
import { markFed } from './trace.ts';

/** A Companion updates and acts at once. That is no tick: it takes no nutrition and no time. */
function tend(life: Life): Life {
  if (life.pace === 'classic' || life.paused) return { ...life, absence: null };
  const { pet, why } = tick(life.pet, { mouthful: COMPANION_MOUTHFUL, appetite: 0 });
  return withTransition({ ...life, pet, absence: null }, { from: life.pet.state, to: pet.state, why });
}

export function feed(life: Life): Life {
  const fed = { ...life, pet: withFullBowl(life.pet), history: markFed(life.history) };
  if (life.pace === 'classic') return tend(fed);
  return tend({ ...fed, feeder: FULL_FEEDER, diary: recordEvents(life.diary, { fed: true }) });
}

export function setToy(life: Life, toy: boolean): Life {
  return toy === life.pet.toy ? life : tend({ ...life, pet: withToy(life.pet, toy) });
}

export function askTrick(life: Life, trick: Trick): Life {
  const { name, state } = life.pet;
  if (!tricksOf(life.growth).includes(trick))
    throw new Refusal('not-learned', `${name} has not learned that trick yet.`);
  if (state === 'hungry') throw new Refusal('too-hungry', `${name} is too hungry for tricks. Feed it first.`);
  return life.pace === 'classic' ? life : tend({ ...life, diary: recordEvents(life.diary, { shown: [trick] }) });
}
