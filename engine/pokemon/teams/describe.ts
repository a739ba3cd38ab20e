import type { LogLine } from '../../core/game.ts';
import { lonePerson, type Seat } from '../../core/seats.ts';
import type { Status, TeamEvent } from './model.ts';
import { RULE_WORDS } from './rule-words.ts';

type Of<Type> = Extract<TeamEvent, { type: Type }>;
/** The tone for something that helps or harms the event's Pokémon. */
type Toner = (helps: boolean) => Pick<LogLine, 'tone'>;

/** In these, @ stands for the Pokémon and # for the event's detail. */
export const EFFECTS: Record<string, string> = {
  miss: '@ misses.',
  fail: 'It fails.',
  'fail:already': 'It fails: @ is # already.',
  'fail:substitute': 'It fails: @ has a substitute already.',
  'fail:weak': 'It fails: @ has too little health for a substitute.',
  'limit:high': "@'s # is at its limit of 999, and goes no higher.",
  'limit:low': "@'s # is at its limit of 1, and goes no lower.",
  trapped: '@ is caught for 2 to 5 hits of #. It cannot move until then, but it can be switched out.',
  'trapped:again': '@ is caught.',
  mustrecharge: '@ will have to recharge.',
  'immune:ohko': 'It cannot work on @, which is faster.',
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
  substitute: ' to make it',
  crash: ' as it crashes',
};

const lookUp = (table: Record<string, string>, key: string): string => (Object.hasOwn(table, key) ? table[key] : '');

function describeHealth(event: Of<'health'>, toned: Toner): LogLine {
  const { name, change, hp, maxHp, cause, critical, effect, inPercent } = event;
  const [amount, left] = inPercent
    ? [`${Math.abs(change)}%`, `${hp}% left`]
    : [`${Math.abs(change)} HP`, `${hp}/${maxHp}`];
  if (change > 0) return { text: `${name} regains ${amount} (${left}).`, ...toned(true) };
  if (change === 0) return { text: `${name} takes no damage.` };
  const notes = [
    critical && 'Critical hit! ',
    effect === 'strong' && 'Super effective! ',
    effect === 'weak' && 'Resisted. ',
  ];
  return {
    text: `${notes.filter(Boolean).join('')}${name} loses ${amount}${lookUp(CAUSES, cause)} (${left}).`,
    ...(critical && toned(false)),
  };
}

function describeStatus({ name, status, was }: Of<'status'>, toned: Toner): LogLine {
  if (status) return { text: `${name} ${AFFLICTED[status]}.`, ...toned(false) };
  return { text: `${name} ${was === 'slp' ? 'wakes up' : was === 'frz' ? 'thaws' : 'is cured'}.`, ...toned(true) };
}

function describeMove({ name, move, from }: Of<'move'>): string {
  if (!from) return `${name} uses ${move}.`;
  return from === move ? `${name} goes on with ${move}.` : `${from} makes ${name} use ${move}.`;
}

/** Good and bad are as the one person sees them. Between two people, neither is. */
export function describe(event: TeamEvent, seats: Seat[]): LogLine[] {
  const reader = lonePerson(seats);
  const toned: Toner = (helps) =>
    reader === null || !('side' in event) ? {} : { tone: helps === (event.side === reader) ? 'good' : 'bad' };
  switch (event.type) {
    case 'turn':
      return [{ text: `Turn ${event.turn}`, tone: 'heading' }];
    case 'switch':
      return [{ text: `${event.trainer} sends out ${event.name}.` }];
    case 'move':
      return [{ text: describeMove(event) }];
    case 'health':
      return [describeHealth(event, toned)];
    case 'status':
      return [describeStatus(event, toned)];
    case 'stage': {
      const { name, stat, change } = event;
      return [
        { text: `${name}'s ${stat} ${change > 0 ? 'rises' : 'falls'} by ${Math.abs(change)}.`, ...toned(change > 0) },
      ];
    }
    case 'effect': {
      const text = lookUp(EFFECTS, event.code).replace(/[@#]/g, (mark) => (mark === '@' ? event.name : event.detail));
      return text ? [{ text, tone: 'quiet' }] : [];
    }
    case 'faint':
      return [{ text: `${event.name} faints.`, ...toned(false) }];
    case 'rule':
      return [{ text: RULE_WORDS[event.rule], tone: 'quiet' }];
    case 'unread':
      return [{ text: 'Something happens that Dicehall has no words for.', tone: 'quiet' }];
    case 'end':
      return [{ text: event.winner === null ? 'The battle is drawn.' : `${event.trainer} wins.`, tone: 'big' }];
  }
}
