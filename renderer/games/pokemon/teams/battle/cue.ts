// How long each event of a team battle is dwelt on, what leads up to it, and how it sounds.
import type { Status, TeamEvent } from '../../../../../engine/pokemon/teams/model.ts';
import type { Cue } from '../../../../ui/match/table.ts';
import type { Sound } from '../../../../ui/sound.ts';
import { FLIGHT_MS, strikeSound } from '../../scene/effects.ts';

const STATUS_SOUNDS: Record<Status, Sound> = {
  brn: 'fire',
  frz: 'frost',
  par: 'spark',
  psn: 'poison',
  tox: 'poison',
  slp: 'sleep',
};

/** By an effect's whole code, or else by its first half. */
const EFFECT_SOUNDS: Record<string, Sound | undefined> = {
  miss: 'miss',
  immune: 'block',
  fail: 'bust',
  nothing: 'bust',
  notarget: 'miss',
  limit: 'bust',
  trapped: 'weaken',
  ohko: 'smash',
  prepare: 'boost',
  cant: 'bust',
  'cant:slp': 'sleep',
  'cant:par': 'spark',
  'cant:frz': 'frost',
  'start:confusion': 'weaken',
  'start:leechseed': 'weaken',
  'start:disable': 'weaken',
  start: 'guard',
  'activate:confusion': 'weaken',
  'activate:haze': 'spell',
  'activate:bide': 'guard',
  activate: 'block',
  'end:substitute': 'smash',
  'end:bide': 'roar',
  end: 'gain',
  transform: 'spell',
  fieldactivate: 'coins',
};

/** The effects that are what came of a blow. */
const BLOWS = ['miss', 'immune', 'activate:substitute', 'end:substitute'];

const BLOW: Cue['causes'] = [{ name: 'blow', ms: FLIGHT_MS, sound: 'swing' }];

function healthCue({ change, cause, critical, effect }: Extract<TeamEvent, { type: 'health' }>): Cue {
  if (change > 0) return { ms: 560, sound: 'heal' };
  if (cause)
    return { ms: 560, sound: cause === 'brn' ? 'fire' : /^(psn|tox|leechseed)$/.test(cause) ? 'poison' : 'hit' };
  return { causes: BLOW, ms: 560, sound: critical || effect === 'strong' ? 'smash' : 'hit' };
}

export function cue(event: TeamEvent): Cue {
  switch (event.type) {
    case 'turn':
      return { ms: 60 };
    case 'rule':
    case 'unread':
      return { ms: 200 };
    case 'end':
      return { ms: 300 };
    case 'switch':
      return { ms: 520, sound: 'reveal' };
    case 'move':
      return { ms: 300, sound: event.moveType === 'Normal' ? 'place' : strikeSound(event.moveType) };
    case 'health':
      return healthCue(event);
    case 'status':
      return { ms: 520, sound: event.status ? STATUS_SOUNDS[event.status] : 'gain' };
    case 'stage':
      return { ms: 520, sound: event.change > 0 ? 'boost' : 'weaken' };
    case 'faint':
      return { ms: 650, sound: 'fall' };
    case 'effect': {
      const { code } = event;
      // These only add to what has just been heard.
      if (code === 'mustrecharge' || code === 'hitcount') return { ms: 200 };
      const sound = EFFECT_SOUNDS[code] ?? EFFECT_SOUNDS[code.split(':')[0]];
      return { ms: 520, sound, causes: BLOWS.includes(code) ? BLOW : undefined };
    }
  }
}
