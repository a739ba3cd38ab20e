// Turns the simulator's protocol lines into events that carry their names and results.
import { extractChannelMessages, toID } from '@pkmn/sim';
import { otherSide, type Side } from '../../../core/sides.ts';
import { STATUSES, type Status, type TeamEvent, type TeamState } from '../model.ts';
import { trainersIn, type TRAINERS } from '../trainers.ts';
import { dex, identify } from './battle.ts';
import { STAT_NAMES } from './effects.ts';
import { ruleIn } from './hints.ts';
import { smoothed, withHeldTurns } from './smoothing.ts';

type Blow = Pick<Extract<TeamEvent, { type: 'health' }>, 'critical' | 'effect'>;
/** As much of a state as events are read against. */
type Picture = Pick<TeamState, typeof TRAINERS | 'seen' | 'result'>;
interface Actor {
  side: Side;
  place: number;
  name: string;
}

/** Headers, separators and the result, which the state gives. Haze's own line covers `-clearallboost`. */
const IGNORED = [
  '',
  't:',
  'gametype',
  'player',
  'teamsize',
  'gen',
  'tier',
  'rule',
  'start',
  'upkeep',
  'win',
  'tie',
  '-clearallboost',
];
const MESSAGES = ['-hint', '-message', 'message', 'bigerror'];
/** These name nobody, and are about the last move. */
const ABOUT_MOVE = ['-ohko', '-nothing', '-notarget', '-fieldactivate'];
/** Moves that cost their user health without the simulator saying why. */
const COSTS: Record<string, string> = { Substitute: 'substitute', 'Jump Kick': 'crash', 'High Jump Kick': 'crash' };
const ALREADY: Record<string, string> = { par: 'paralysed', psn: 'poisoned', tox: 'poisoned', slp: 'asleep' };
const PLAIN_BLOW: Blow = { critical: false, effect: null };
const OMNISCIENT = -1;

const statusOf = (id: string): Status | null => STATUSES.find((status) => status === id) ?? null;
const effectId = (text = ''): string => toID(text.replace(/^(move: )?/, ''));
const sourceIn = (words: string[]): string | undefined =>
  words.find((word) => word.startsWith('[from]'))?.replace(/^\[from\] ?(move: )?/, '');

class Reader {
  private readonly hp: number[][];
  private blow = PLAIN_BLOW;
  private lastMove?: { user: Actor; name: string };

  constructor(
    private readonly before: Picture,
    private readonly after: Picture,
  ) {
    this.hp = trainersIn(before).map(({ team }) => team.map(({ hp }) => hp));
  }

  /** Null for a line that is left out on purpose, and undefined for one that is not known. */
  read(line: string): TeamEvent | null | undefined {
    const [, kind = '', subject = '', ...words] = line.split('|');
    if (IGNORED.includes(kind)) return null;
    if (kind === 'turn') return { type: 'turn', turn: Number(subject) };
    if (MESSAGES.includes(kind)) {
      const rule = ruleIn(subject);
      return rule && { type: 'rule', rule };
    }
    if (ABOUT_MOVE.includes(kind))
      return this.lastMove && { type: 'effect', ...this.lastMove.user, code: kind.slice(1), detail: '' };
    const actor = this.actor(subject);
    return actor && this.readAbout(actor, kind, words);
  }

  private actor(word: string): Actor | undefined {
    const found = identify(word);
    if (!found) return undefined;
    const { side, place } = found;
    const { seen } = this.after;
    const trainers = trainersIn(this.after);
    const { name } = trainers[side].team[place];
    // A namesake that has not appeared must not give itself away.
    const isShown = (at: number): boolean => seen?.[otherSide(side)].some((known) => known.place === at) ?? true;
    const isInBothTeams = trainers[otherSide(side)].team.some((rival, at) => rival.name === name && isShown(at));
    return { side, place, name: isInBothTeams ? `${trainers[side].name}'s ${name}` : name };
  }

  private readAbout(actor: Actor, kind: string, words: string[]): TeamEvent | null | undefined {
    const [first = '', second = ''] = words;
    const effect = (code: string, detail = ''): TeamEvent => ({ type: 'effect', ...actor, code, detail });
    switch (kind) {
      case 'switch': {
        const { name: trainer, team } = trainersIn(this.before)[actor.side];
        return { type: 'switch', ...actor, name: team[actor.place].name, trainer };
      }
      case 'move': {
        const from = sourceIn(words);
        this.lastMove = { user: actor, name: first };
        this.blow = PLAIN_BLOW;
        return { type: 'move', ...actor, move: first, moveType: dex.moves.get(first).type, ...(from && { from }) };
      }
      case '-crit':
        this.blow = { ...this.blow, critical: true };
        return null;
      case '-supereffective':
      case '-resisted':
        this.blow = { ...this.blow, effect: kind === '-resisted' ? 'weak' : 'strong' };
        return null;
      case '-damage':
      case '-heal':
        return this.health(actor, parseInt(first), toID(sourceIn(words)));
      case '-status':
        return { type: 'status', ...actor, status: statusOf(first), was: null };
      case '-curestatus':
        return { type: 'status', ...actor, status: null, was: statusOf(first) };
      case '-boost':
      case '-unboost': {
        const change = kind === '-boost' ? Number(second) : -Number(second);
        return first === 'spd' ? null : { type: 'stage', ...actor, stat: STAT_NAMES[first], change };
      }
      case 'faint':
        return { type: 'faint', ...actor };
      case 'cant':
      case '-start':
      case '-end':
      case '-activate':
      case '-prepare':
        // Bide strikes without a move, and what it does is not the last move's doing.
        if (first === 'Bide') {
          this.lastMove = undefined;
          this.blow = PLAIN_BLOW;
        }
        // What Haze ends, it ends in silence.
        if (kind === '-end' && words.includes('[silent]')) return null;
        return effect(`${kind.replace('-', '')}:${effectId(first)}`, second.startsWith('[') ? '' : second);
      case '-hitcount':
        return effect('hitcount', first);
      case '-transform':
        return effect('transform', this.actor(first)?.name);
      case '-fail':
        if (first in ALREADY) return effect('fail:already', ALREADY[first]);
        return effect(effectId(first) !== 'substitute' ? 'fail' : second ? 'fail:weak' : 'fail:substitute');
      case '-immune':
        return effect(first === '[ohko]' ? 'immune:ohko' : 'immune');
      case '-miss':
      case '-mustrecharge':
        return effect(kind.slice(1));
      default:
        return undefined;
    }
  }

  private health(actor: Actor, hp: number, source: string): TeamEvent {
    const { side, place } = actor;
    const change = hp - this.hp[side][place];
    const cause = source || (this.lastMove?.user.side === side && COSTS[this.lastMove.name]) || '';
    const blow = cause === '' && change <= 0 ? this.blow : PLAIN_BLOW;
    this.hp[side][place] = hp;
    this.blow = PLAIN_BLOW;
    return {
      type: 'health',
      ...actor,
      change,
      hp,
      maxHp: trainersIn(this.before)[side].team[place].maxHp,
      cause,
      ...blow,
    };
  }
}

export function eventsOf(log: string[], before: Picture, after: Picture): TeamEvent[] {
  const reader = new Reader(before, after);
  const lines = extractChannelMessages(log.join('\n'), [OMNISCIENT])[OMNISCIENT];
  const events = smoothed(
    lines.flatMap((line): TeamEvent | [] => {
      const event = reader.read(line);
      return event === undefined ? { type: 'unread', line: line.slice(0, 400) } : (event ?? []);
    }),
  );
  if (!after.result) return withHeldTurns(events, before);
  const { winner } = after.result;
  return [...events, { type: 'end', winner, trainer: winner === null ? '' : trainersIn(after)[winner].name }];
}
