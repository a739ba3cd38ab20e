import type { Change } from '../../../engine/expedition/fight/model.ts';
import type { Sound } from '../../ui/sound.ts';

/** From this much damage a blow is a great one. */
const GREAT_BLOW = 10;

const SOUNDS: Record<Change['kind'], Sound> = {
  damage: 'hit',
  heal: 'heal',
  revive: 'heal',
  guard: 'guard',
  dodge: 'boost',
  riposte: 'slash',
  might: 'boost',
  ready: 'boost',
  mark: 'weaken',
  bound: 'weaken',
  frost: 'frost',
  poison: 'poison',
  burn: 'fire',
  stun: 'sleep',
  taunt: 'roar',
  pay: 'spell',
  raise: 'spell',
  flip: 'spell',
  copy: 'spell',
  blocked: 'block',
  holds: 'block',
  dodged: 'miss',
  sickened: 'poison',
  fall: 'fall',
  flee: 'swing',
  rise: 'reveal',
  summon: 'reveal',
  broken: 'smash',
  anger: 'roar',
  steal: 'weaken',
  hex: 'weaken',
  dull: 'weaken',
  pilfer: 'splash',
};

/** The most telling first. Among the rest, whatever happened first is heard. */
const LOUDEST: Change['kind'][] = ['fall', 'broken', 'frost', 'burn', 'damage', 'guard'];

export function soundOf(changes: Change[]): Sound {
  const heard = LOUDEST.flatMap((kind) => changes.filter((change) => change.kind === kind)).at(0) ?? changes.at(0);
  if (!heard) return 'place';
  return heard.kind === 'damage' && heard.amount >= GREAT_BLOW ? 'smash' : SOUNDS[heard.kind];
}
