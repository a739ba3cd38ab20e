// What each move would do to the Pokémon that is out, found by trying it on copies of the battle.
import { PRNG, type Battle, type Move, type Pokemon } from '@pkmn/sim';
import { sumBy } from '../../../core/numbers.ts';
import type { Preview } from '../model.ts';
import { percentOf } from '../percent.ts';
import { BEST_EVS, BEST_IVS } from '../team.ts';
import { restore, type Snapshot } from './battle.ts';
import { gripOn } from './effects.ts';
import { sleepLeft } from './secrets.ts';

interface Blow {
  damage: number;
  chance: number;
  critical: boolean;
}

/** What these do hangs on the other side's choice or on its unseen moves. */
const UNFORESEEABLE = ['counter', 'bide', 'metronome', 'mirrormove', 'disable'];
/** The simulator draws the hits of Pin Missile and the like from these. */
const TWO_TO_FIVE = [2, 2, 2, 3, 3, 3, 4, 5];
const NO_RESULT = /^\|(-fail|-immune|-nothing|-message|-hint|debug)(\||$)|^\|-activate\|.*Mist/;

/** Dice that fall as they are told, and note what they were asked. */
class LoadedDice extends PRNG {
  succeeds = false;
  face = 0;
  chance = 0;
  faces = 1;

  override random(from = 1, to?: number): number {
    this.faces = to === undefined ? from : to - from;
    return (to === undefined ? 0 : from) + this.face;
  }

  override randomChance(numerator: number, denominator: number): boolean {
    this.chance = numerator / denominator;
    return this.succeeds;
  }
}

function loadDice(battle: Battle, succeeds: boolean): LoadedDice {
  return (battle.prng = Object.assign(new LoadedDice('0,0,0,0'), { succeeds }));
}

/** Gives it the highest DVs and EVs, and as much health as its percentage stands for. */
function assumeBest(target: Pokemon): void {
  const { battle, baseSpecies, set } = target;
  const { hp: maxHp, ...stats } = battle.spreadModify(baseSpecies.baseStats, { ...set, evs: BEST_EVS, ivs: BEST_IVS });
  target.hp = Math.max(1, Math.floor((maxHp * percentOf(target.hp, target.maxhp)) / 100));
  target.maxhp = target.baseMaxhp = maxHp;
  target.baseStoredStats = { hp: maxHp, ...stats };
  if (target.transformed) return;
  const stages = { ...target.boosts };
  target.storedStats = stats;
  target.clearBoosts();
  target.boostBy(stages);
  if (target.status === 'par') target.modifyStat?.('spe', 0.25);
}

/** The two Pokémon that are out, on a copy that holds nothing which the user's side could not know. */
function rehearsal(snapshot: Snapshot, side: number, isHidden: boolean): [user: Pokemon, target: Pokemon] {
  const { active, foe } = restore(snapshot).sides[side];
  const user = active[0];
  const target = foe.active[0];
  const isHeld = gripOn(target) === 'sure';
  if (!isHeld) delete target.volatiles.partiallytrapped;
  // It holds the exact damage of the first hit.
  if (!isHeld || isHidden) delete user.volatiles.partialtrappinglock;
  if (isHidden) assumeBest(target);
  const landsFirst = target.volatiles.twoturnmove && target.getStat('spe') > user.getStat('spe');
  if (landsFirst) delete target.volatiles.invulnerability;
  return [user, target];
}

/** Every way that a hit can fall. */
function blowsOf(user: Pokemon, target: Pokemon, move: Move): Blow[] {
  const { battle } = user;
  const hits = Array.isArray(move.multihit) ? TWO_TO_FIVE : [move.multihit ?? 1];
  return [false, true].flatMap((critical) => {
    const dice = loadDice(battle, critical);
    const rolls: number[] = [];
    for (; dice.face < dice.faces; dice.face++)
      rolls.push(battle.actions.getDamage(user, target, { ...move, hit: 0 } as never, true) || 0);
    const chance = (critical ? dice.chance : 1 - dice.chance) / (rolls.length * hits.length);
    return rolls.flatMap((roll) => hits.map((count) => ({ damage: roll * count, chance, critical })));
  });
}

/** Uses the move, with dice that let it hit. */
function attempt(user: Pokemon, target: Pokemon, { id }: Move): { accuracy: number; lines: string[] } {
  const { battle } = user;
  const move = battle.dex.getActiveMove(id);
  const aim = move.target === 'self' ? user : target;
  const runEvent = battle.runEvent.bind(battle);
  let odds: number | true | undefined;
  battle.runEvent = (...event) => {
    const result = runEvent(...event);
    if (event[0] === 'Accuracy') odds ??= result;
    return result;
  };
  loadDice(battle, true);
  battle.log.length = 0;
  battle.setActiveMove(move, user, aim);
  move.ignoreImmunity ??= move.category === 'Status';
  battle.actions.tryMoveHit(aim, user, move);
  return { accuracy: odds === true ? 1 : (odds ?? 0) / 256, lines: battle.log };
}

function drawbackOf(move: Move, user: Pokemon): Preview['drawback'] {
  if (move.selfdestruct) return 'faints';
  if (move.flags.recharge) return 'recharges';
  if (move.flags.charge && !user.volatiles.twoturnmove) return 'charges';
  return move.recoil ? 'recoil' : null;
}

/** For a move that would fail now: whether it could work once the target has woken, or on one that takes its place. */
function onceCured([user, target]: [Pokemon, Pokemon], move: Move): Pick<Preview, 'futile'> & Partial<Preview> {
  const { status } = target;
  if (!move.status || !status) return { futile: 'now' };
  const mayWakeFirst = status === 'slp' && target.getStat('spe') >= user.getStat('spe');
  const { most, certain } = sleepLeft(target);
  const wakesFirst = mayWakeFirst && most === 1 && target.getStat('spe') > user.getStat('spe');
  const holdsTheClause = status === 'slp' && move.status === 'slp' && !certain;
  target.clearStatus();
  const { accuracy, lines } = attempt(user, target, move);
  if (!lines.some((line) => line.startsWith('|-status'))) return { futile: 'now' };
  if (wakesFirst) return { futile: null, accuracy };
  if (mayWakeFirst && (most === 1 || !certain)) return { futile: 'unless-woken' };
  const hasHealthyReserve = target.side.pokemon.some((other) => other !== target && other.hp > 0 && !other.status);
  return { futile: hasHealthyReserve && !holdsTheClause ? 'unless-switched' : 'now' };
}

const rounded = (share: number): number => Math.round(share * 10_000) / 10_000;

export function previewOf(snapshot: Snapshot, side: number, move: Move, isHidden: boolean): Preview {
  const [user, target] = rehearsal(snapshot, side, isHidden);
  const { hp, maxhp } = target;
  const isForeseeable = !UNFORESEEABLE.includes(move.id);
  const isShielded = Boolean(target.volatiles.substitute);
  const drawback = drawbackOf(move, user);
  const blows = isForeseeable && move.category !== 'Status' ? blowsOf(user, target, move) : [];
  const { accuracy, lines } = attempt(user, target, move);
  const none = { damage: null, knockOut: 0, accuracy, drawback };
  if (lines.some((line) => line.startsWith('|-immune'))) return { ...none, futile: 'always' };
  if (blows.length === 0) {
    const fails = isForeseeable && lines.every((line) => NO_RESULT.test(line));
    return { ...none, ...(fails ? onceCured(rehearsal(snapshot, side, isHidden), move) : { futile: null }) };
  }
  const chanceThat = (holds: (blow: Blow) => boolean): number => sumBy(blows.filter(holds), ({ chance }) => chance);
  // Slash and the like mostly land a critical hit, so theirs is the damage to show.
  const critical = chanceThat((blow) => blow.critical) > 0.5;
  const shown = blows.filter((blow) => blow.critical === critical).map(({ damage }) => Math.min(1, damage / maxhp));
  return {
    ...none,
    damage: { least: rounded(Math.min(...shown)), most: rounded(Math.max(...shown)), critical },
    knockOut: isShielded ? 0 : rounded(accuracy * chanceThat(({ damage }) => damage >= hp)),
    futile: null,
  };
}
