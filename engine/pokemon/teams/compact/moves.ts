// The simulator's moves and type chart, as tables indexed by number.
import type { Move as SimMove } from '@pkmn/sim';
import { dex } from '../sim/battle.ts';
import * as at from './layout.ts';

/** The first stands for no type: Bide's, and the second type of a Pokémon that has one. */
const TYPE_NAMES =
  '??? Normal Fire Water Electric Grass Ice Fighting Poison Ground Flying Psychic Bug Rock Ghost Dragon'.split(' ');

export const typeNumber = (name = '???'): number => TYPE_NAMES.indexOf(name);
export const GRASS: number = typeNumber('Grass');
export const POISON: number = typeNumber('Poison');
export const GHOST: number = typeNumber('Ghost');
export const NORMAL: number = typeNumber('Normal');

const CHART = Uint8Array.from(
  TYPE_NAMES.flatMap((attack) =>
    TYPE_NAMES.map((defense) =>
      dex.getImmunity(attack, defense) ? 2 ** (1 + dex.getEffectiveness(attack, defense)) : 0,
    ),
  ),
);

/** In halves: 0, 1, 2 or 4. */
export const effectiveness = (attack: number, defense: number): number => CHART[attack * 16 + defense];

export const STATUS_NUMBERS: Record<string, number> = {
  brn: at.BURNED,
  psn: at.POISONED,
  tox: at.BADLY_POISONED,
  par: at.PARALYSED,
  frz: at.FROZEN,
  slp: at.ASLEEP,
};

/** In the order of a side's stages. */
export const STAGE_IDS = ['atk', 'def', 'spa', 'spe', 'accuracy', 'evasion'] as const;

/** Moves that only set one flag on their user. */
export const FLAGS: Record<string, number> = {
  reflect: at.REFLECT,
  lightscreen: at.LIGHT_SCREEN,
  mist: at.MIST,
  focusenergy: at.FOCUS_ENERGY,
};

/** After these, Counter and Bide still find the damage that was done before. */
const KEEP_LAST_DAMAGE = new Set(
  (
    'confuseray conversion counter focusenergy glare haze leechseed lightscreen mimic mist poisongas poisonpowder ' +
    'recover reflect rest softboiled splash stunspore substitute supersonic teleport thunderwave toxic transform'
  ).split(' '),
);

export interface Move {
  number: number;
  id: string;
  type: number;
  power: number;
  /** Out of 256, or 0 for a move that takes no aim. */
  accuracy: number;
  priority: number;
  isAttack: boolean;
  isSpecial: boolean;
  targetsSelf: boolean;
  heedsImmunity: boolean;
  keepsLastDamage: boolean;
  canBeCountered: boolean;
  /** Its damage does not come from the formula. */
  isFixed: boolean;
  isOneHitKnockout: boolean;
  oftenCritical: boolean;
  /** 0 for two to five. */
  hits: number;
  /** The share of the damage that its user takes. */
  recoil: number;
  drains: boolean;
  crashes: boolean;
  explodes: boolean;
  charges: boolean;
  recharges: boolean;
  traps: boolean;
  thrashes: boolean;
  heals: boolean;
  flag: number;
  /** Out of 256. The effects below are an attack's side effect, or all that another move does. */
  effectChance: number;
  status: number;
  stat: number;
  stages: number;
  confuses: boolean;
  flinches: boolean;
}

function moveOf(move: SimMove): Move {
  const { id, secondary, multihit = 1 } = move;
  const { status = '', boosts, volatileStatus } = secondary ?? move;
  const stat = STAGE_IDS.findIndex((stage) => boosts?.[stage]);
  const confuses = volatileStatus === 'confusion';
  return {
    number: move.num,
    id,
    type: typeNumber(move.type),
    power: move.basePower,
    accuracy: move.accuracy === true ? 0 : Math.floor((move.accuracy * 255) / 100),
    priority: move.priority,
    isAttack: move.category !== 'Status' && id !== 'bide',
    isSpecial: move.category === 'Special',
    targetsSelf: move.target === 'self',
    heedsImmunity: !move.ignoreImmunity,
    keepsLastDamage: KEEP_LAST_DAMAGE.has(id),
    canBeCountered: move.basePower > 0 && ['Normal', 'Fighting'].includes(move.type) && id !== 'counter',
    isFixed: Boolean(move.damage || move.damageCallback || move.ohko),
    isOneHitKnockout: Boolean(move.ohko),
    oftenCritical: move.critRatio === 2,
    hits: Array.isArray(multihit) ? 0 : multihit,
    recoil: move.recoil ? move.recoil[0] / move.recoil[1] : 0,
    drains: Boolean(move.drain),
    crashes: Boolean(move.hasCrashDamage),
    explodes: Boolean(move.selfdestruct),
    charges: Boolean(move.flags.charge),
    recharges: move.self?.volatileStatus === 'mustrecharge',
    traps: move.self?.volatileStatus === 'partialtrappinglock',
    thrashes: move.self?.volatileStatus === 'lockedmove',
    heals: ['recover', 'softboiled', 'rest'].includes(id),
    flag: FLAGS[id] ?? 0,
    effectChance: secondary?.chance ? Math.ceil((secondary.chance * 256) / 100) - Number(confuses) : 0,
    status: STATUS_NUMBERS[status] ?? at.HEALTHY,
    stat,
    stages: boosts?.[STAGE_IDS[stat]] ?? 0,
    confuses,
    flinches: volatileStatus === 'flinch',
  };
}

const REAL_MOVES = dex.moves
  .all()
  .filter(({ isNonstandard }) => !isNonstandard)
  .sort((a, b) => a.num - b.num);

/** What a trapped Pokémon is taken to have selected. */
export const CANNOT_MOVE: number = REAL_MOVES.length + 1;

const placeholder = (number: number, id: string): Move => ({ ...moveOf(dex.moves.get('splash')), number, id });

/** By the game's own numbers. The first is an empty slot. */
export const MOVES: Move[] = [placeholder(0, ''), ...REAL_MOVES.map(moveOf), placeholder(CANNOT_MOVE, 'cannotmove')];

const NUMBERS = new Map(MOVES.map(({ id, number }) => [id, number]));

export const moveNumber = (id = ''): number => NUMBERS.get(id) ?? 0;
export const STRUGGLE: number = moveNumber('struggle');
export const METRONOME: number = moveNumber('metronome');
export const MIRROR_MOVE: number = moveNumber('mirrormove');
export const RAGE: number = moveNumber('rage');
export const BIDE: number = moveNumber('bide');
export const DISABLE: number = moveNumber('disable');
export const DREAM_EATER: number = moveNumber('dreameater');
export const LEECH_SEED: number = moveNumber('leechseed');

export const METRONOME_MOVES: Move[] = REAL_MOVES.filter(({ flags }) => flags.metronome).map(({ num }) => MOVES[num]);
