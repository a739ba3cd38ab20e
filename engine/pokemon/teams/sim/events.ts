// Turns the simulator's protocol lines into events that carry their names and results.
import { extractChannelMessages, toID } from '@pkmn/sim';
import type { Side } from '../../../core/sides.ts';
import { STATUSES, type Status, type TeamEvent, type TeamState } from '../model.ts';
import { dex, placeOf } from './battle.ts';
import { STAT_NAMES } from './board.ts';

type RuleEvent = Extract<TeamEvent, { type: 'rule' }>;
type Blow = Pick<Extract<TeamEvent, { type: 'health' }>, 'critical' | 'effect'>;
interface Actor {
  side: Side;
  place: number;
  name: string;
}

const RULES: [RegExp, RuleEvent['rule']][] = [
  [/^Sleep Clause/, 'sleep'],
  [/^Freeze Clause/, 'freeze'],
  [/cannot progress/, 'stalemate'],
  [/turn limit/, 'turn-limit'],
];
const PLAIN_BLOW: Blow = { critical: false, effect: null };
const OMNISCIENT = -1;

const statusOf = (id: string): Status | null => STATUSES.find((status) => status === id) ?? null;
const effectId = (text = ''): string => toID(text.replace(/^(\[from\] )?(move: )?/, ''));

class Reader {
  private readonly hp: number[][];
  private blow = PLAIN_BLOW;
  private mover?: Actor;

  constructor(private readonly before: TeamState) {
    this.hp = before.camps.map(({ team }) => team.map(({ hp }) => hp));
  }

  read(line: string): TeamEvent | undefined {
    const [, kind, subject = '', ...words] = line.split('|');
    if (kind === 'turn') return { type: 'turn', turn: Number(subject) };
    if (kind === '-message' || kind === 'message') {
      const rule = RULES.find(([pattern]) => pattern.test(subject))?.[1];
      return rule && { type: 'rule', rule };
    }
    if (/^p[12]a?: place\d$/.test(subject)) return this.readAbout(this.actor(subject), kind, words);
    const isAboutMove = ['-ohko', '-nothing', '-notarget', '-fieldactivate'].includes(kind);
    return isAboutMove && this.mover ? { type: 'effect', ...this.mover, code: kind.slice(1), detail: '' } : undefined;
  }

  private actor(ident: string): Actor {
    const side = ident.startsWith('p1') ? 0 : 1;
    const place = placeOf({ name: ident });
    const { camps } = this.before;
    const { name } = camps[side].team[place];
    const isInBothTeams = camps[1 - side].team.some((rival) => rival.name === name);
    return { side, place, name: isInBothTeams ? `${camps[side].name}'s ${name}` : name };
  }

  private readAbout(actor: Actor, kind: string, words: string[]): TeamEvent | undefined {
    const [first = '', second = ''] = words;
    const effect = (code: string, detail = ''): TeamEvent | undefined =>
      words.includes('[silent]') ? undefined : { type: 'effect', ...actor, code, detail };
    switch (kind) {
      case 'switch': {
        const { name: trainer, team } = this.before.camps[actor.side];
        return { type: 'switch', ...actor, name: team[actor.place].name, trainer };
      }
      case 'move':
        [this.mover, this.blow] = [actor, PLAIN_BLOW];
        return { type: 'move', ...actor, move: first, moveType: dex.moves.get(first).type };
      case '-crit':
        this.blow = { ...this.blow, critical: true };
        return undefined;
      case '-supereffective':
      case '-resisted':
        this.blow = { ...this.blow, effect: kind === '-resisted' ? 'weak' : 'strong' };
        return undefined;
      case '-damage':
      case '-heal':
        return this.health(actor, parseInt(first), effectId(words.find((word) => word.startsWith('[from]'))));
      case '-status':
        return { type: 'status', ...actor, status: statusOf(first), was: null };
      case '-curestatus':
        return { type: 'status', ...actor, status: null, was: statusOf(first) };
      case '-boost':
      case '-unboost': {
        const change = kind === '-boost' ? Number(second) : -Number(second);
        return first in STAT_NAMES ? { type: 'stage', ...actor, stat: STAT_NAMES[first], change } : undefined;
      }
      case 'faint':
        return { type: 'faint', ...actor };
      case 'cant':
      case '-start':
      case '-end':
      case '-activate':
      case '-prepare':
        return effect(`${kind.replace('-', '')}:${effectId(first)}`, second.startsWith('[') ? '' : second);
      case '-hitcount':
        return effect('hitcount', first);
      case '-transform':
        return effect('transform', this.actor(first).name);
      case '-miss':
      case '-fail':
      case '-immune':
        return effect(kind.slice(1));
      default:
        return undefined;
    }
  }

  private health(actor: Actor, hp: number, cause: string): TeamEvent {
    const { side, place } = actor;
    const change = hp - this.hp[side][place];
    const blow = cause === '' && change <= 0 ? this.blow : PLAIN_BLOW;
    this.hp[side][place] = hp;
    this.blow = PLAIN_BLOW;
    return { type: 'health', ...actor, change, hp, maxHp: this.before.camps[side].team[place].maxHp, cause, ...blow };
  }
}

export function eventsOf(log: string[], before: TeamState, after: TeamState): TeamEvent[] {
  const reader = new Reader(before);
  const lines = extractChannelMessages(log.join('\n'), [OMNISCIENT])[OMNISCIENT];
  const events = lines.flatMap((line) => reader.read(line) ?? []);
  if (!after.result) return events;
  const { winner } = after.result;
  return [...events, { type: 'end', winner, trainer: winner === null ? '' : after.camps[winner].name }];
}
