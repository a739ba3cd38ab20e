import type { LogLine } from '../../core/game.ts';
import type { Status, TeamEvent } from './model.ts';

type Of<Type> = Extract<TeamEvent, { type: Type }>;

/** In these, @ stands for the Pokémon and # for the event's detail. */
const EFFECTS: Record<string, string> = {
  miss: '@ misses.',
  fail: 'It fails.',
  immune: 'It does nothing to @.',
  nothing: 'Nothing happens.',
  notarget: 'There is nobody left to hit.',
  ohko: 'One blow is enough.',
  fieldactivate: 'Coins fly everywhere.',
  hitcount: 'Hits landed: #.',
  transform: '@ becomes a copy of #.',
  'cant:slp': '@ sleeps on.',
  'cant:frz': '@ is frozen and cannot move.',
  'cant:par': '@ is too paralysed to move.',
  'cant:flinch': '@ flinches.',
  'cant:recharge': '@ spends the turn recharging.',
  'cant:partiallytrapped': '@ is held fast and cannot move.',
  'cant:disable': '@ cannot use #, which is disabled.',
  'cant:nopp': '@ has no PP left for #.',
  'start:confusion': '@ is confused.',
  'start:substitute': '@ puts up a substitute.',
  'start:reflect': '@ is shielded from physical moves.',
  'start:lightscreen': '@ is shielded from special moves.',
  'start:mist': 'Mist guards the stats of @.',
  'start:focusenergy': '@ concentrates.',
  'start:leechseed': '@ is seeded.',
  'start:disable': '@ can no longer use #.',
  'start:mimic': '@ picks up #.',
  'start:typechange': '@ changes type to #.',
  'start:bide': '@ begins to store energy.',
  'end:confusion': '@ is no longer confused.',
  'end:substitute': 'The substitute of @ breaks.',
  'end:disable': '@ has all its moves again.',
  'end:bide': '@ lets its energy loose.',
  'activate:confusion': '@ is still confused.',
  'activate:substitute': 'The substitute takes the hit for @.',
  'activate:mist': 'Mist protects @.',
  'activate:haze': 'Haze wipes away every stat change.',
  'activate:bide': '@ goes on storing energy.',
  'prepare:dig': '@ goes underground.',
  'prepare:fly': '@ flies out of reach.',
  'prepare:solarbeam': '@ gathers light.',
  'prepare:razorwind': '@ stirs up the air.',
  'prepare:skullbash': '@ braces to charge.',
  'prepare:skyattack': '@ begins to glow.',
};

const AFFLICTED: Record<Status, string> = {
  brn: 'is burned',
  frz: 'is frozen',
  par: 'is paralysed',
  psn: 'is poisoned',
  tox: 'is badly poisoned',
  slp: 'falls asleep',
};

const CAUSES: Record<string, string> = {
  brn: ' to its burn',
  psn: ' to poison',
  tox: ' to poison',
  recoil: ' in recoil',
  confusion: ' in its confusion',
  leechseed: ' to Leech Seed',
};

const RULES: Record<Of<'rule'>['rule'], string> = {
  sleep: 'Sleep Clause: only one Pokémon in a team can be put to sleep at a time.',
  freeze: 'Freeze Clause: only one Pokémon in a team can be frozen at a time.',
  stalemate: 'Neither side can make any progress.',
  'turn-limit': 'The battle has reached its limit of 1,000 turns.',
};

const lookUp = (table: Record<string, string>, key: string): string => (Object.hasOwn(table, key) ? table[key] : '');

function describeHealth({ name, change, hp, maxHp, cause, critical, effect }: Of<'health'>): LogLine {
  if (change > 0) return { text: `${name} regains ${change} HP (${hp}/${maxHp}).`, tone: 'good' };
  const notes = [
    critical && 'Critical hit! ',
    effect === 'strong' && 'Super effective! ',
    effect === 'weak' && 'Resisted. ',
  ];
  return {
    text: `${notes.filter(Boolean).join('')}${name} loses ${-change} HP${lookUp(CAUSES, cause)} (${hp}/${maxHp}).`,
  };
}

function describeStatus({ name, status, was }: Of<'status'>): LogLine {
  if (status) return { text: `${name} ${AFFLICTED[status]}.`, tone: 'bad' };
  return { text: `${name} ${was === 'slp' ? 'wakes up' : was === 'frz' ? 'thaws' : 'is cured'}.`, tone: 'good' };
}

export function describe(event: TeamEvent): LogLine[] {
  switch (event.type) {
    case 'turn':
      return [{ text: `Turn ${event.turn}`, tone: 'heading' }];
    case 'switch':
      return [{ text: `${event.trainer} sends out ${event.name}.` }];
    case 'move':
      return [{ text: `${event.name} uses ${event.move}.` }];
    case 'health':
      return [describeHealth(event)];
    case 'status':
      return [describeStatus(event)];
    case 'stage': {
      const { name, stat, change } = event;
      return [{ text: `${name}'s ${stat} ${change > 0 ? 'rises' : 'falls'} by ${Math.abs(change)}.` }];
    }
    case 'effect': {
      const text = lookUp(EFFECTS, event.code).replace(/[@#]/g, (mark) => (mark === '@' ? event.name : event.detail));
      return text ? [{ text, tone: 'quiet' }] : [];
    }
    case 'faint':
      return [{ text: `${event.name} faints.`, tone: 'bad' }];
    case 'rule':
      return [{ text: RULES[event.rule], tone: 'quiet' }];
    case 'end':
      return [{ text: event.winner === null ? 'The battle is drawn.' : `${event.trainer} wins.`, tone: 'big' }];
  }
}
