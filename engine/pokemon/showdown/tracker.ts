// Follows a log line by line, and keeps the position that it describes. No die is rolled: the log is the truth.
import { toID } from '@pkmn/sim';
import { clamp } from '../../core/numbers.ts';
import { otherSide, type Pair, type Side } from '../../core/sides.ts';
import { MOVES, moveNumber } from '../teams/compact/moves.ts';
import { FLAGS, freshSquad, nothingPassing, STAGED } from '../teams/situation/model.ts';
import type { Squad, Flag, Passing, Situation, Standing } from '../teams/situation/model.ts';
import { STATUSES, type Member } from '../teams/team.ts';
import type { Happening } from './choices.ts';

const MOST_HITS = 5;
const FESTERING = ['brn', 'psn', 'tox', 'leechseed'];
const HAZED: Flag[] = ['reflect', 'lightscreen', 'mist', 'focusenergy', 'leechseed', 'confusion'];

const outOf = ({ team, active }: Squad): Standing => team[active];
const rulesOf = (move: string): (typeof MOVES)[number] => MOVES[moveNumber(toID(move))];

function setFlag(passing: Passing, flag: Flag, isOn: boolean): void {
  passing.flags = [...passing.flags.filter((other) => other !== flag), ...(isOn ? [flag] : [])];
}

/** The cartridge applies the penalty of paralysis or a burn again at every chance. */
function applyPenalty(squad: Squad): void {
  const penalties = (squad.passing.penalties ??= { spe: 0, atk: 0 });
  if (outOf(squad).status === 'par') penalties.spe++;
  if (outOf(squad).status === 'brn') penalties.atk++;
}

function interrupt(passing: Passing): void {
  delete passing.holding;
  delete passing.charging;
  delete passing.rampaging;
  delete passing.biding;
}

export class Tracker {
  readonly situation: Situation;
  /** The move whose results are being told. */
  private using?: { side: Side; move: string; hitsBefore: number };

  /** `shareOf` turns the health that a line gives into a share. */
  constructor(
    teams: Pair<Member[]>,
    private readonly shareOf: (side: Side, place: number, hp: number) => number,
  ) {
    this.situation = { turn: 0, squads: [freshSquad(teams[0]), freshSquad(teams[1])] };
  }

  follow(happening: Happening): void {
    const { kind, side, words, from } = happening;
    const squad = this.situation.squads[side];
    const [first = '', second = ''] = words;
    if (kind === 'switch') this.sendIn(happening);
    else if (kind === 'move') this.use(side, first, from);
    else if (kind === 'cant') this.stop(squad, first);
    else if (kind === 'faint') this.faint(side);
    else if (kind === '-damage' || kind === '-heal') this.setHealth(happening);
    else if (kind === '-status' || kind === '-curestatus') this.setStatus(squad, kind === '-status' ? first : '', from);
    else if (kind === '-boost' || kind === '-unboost')
      this.shift(side, first, Number(second) * (kind === '-boost' ? 1 : -1));
    else if (kind === '-start' || kind === '-end') this.setEffect(side, effectId(first), kind === '-start', second);
    else if (kind === '-activate') this.activate(side, effectId(first));
    else if (kind === '-prepare') this.prepare(squad.passing);
    else if (kind === '-transform') this.transform(side);
    else if (kind === '-miss') delete this.situation.lastBlow;
  }

  private foeOf(side: Side): Squad {
    return this.situation.squads[otherSide(side)];
  }

  private sendIn({ side, place, words }: Happening): void {
    const squad = this.situation.squads[side];
    const [health, status = ''] = words[1].split(' ');
    squad.active = place;
    squad.passing = nothingPassing();
    delete this.foeOf(side).passing.holding;
    const out = outOf(squad);
    out.health = this.shareOf(side, place, parseInt(health));
    if (status !== (out.status ?? '')) this.setStatus(squad, status);
    if (out.status === 'tox') out.status = 'psn';
    squad.passing = nothingPassing();
    applyPenalty(squad);
    this.using = undefined;
  }

  private use(side: Side, move: string, from?: string): void {
    const squad = this.situation.squads[side];
    const { passing } = squad;
    const { spent } = outOf(squad);
    const rules = rulesOf(move);
    const paidBy = move === passing.mimicked ? 'Mimic' : move;
    if (!from && passing.copyOf === undefined) spent[paidBy] = (spent[paidBy] ?? 0) + 1;
    this.using = { side, move, hitsBefore: from === move ? (passing.holding?.hits ?? 0) : 0 };
    squad.lastMove = move;
    if (passing.charging) setFlag(passing, 'invulnerability', false);
    interrupt(passing);
    if (rules.thrashes) passing.rampaging = move;
    if (rules.traps) setFlag(this.foeOf(side).passing, 'mustrecharge', false);
    if (!rules.keepsLastDamage) delete this.situation.lastBlow;
  }

  private stop(squad: Squad, reason: string): void {
    this.using = undefined;
    if (reason === 'slp') outOf(squad).slept++;
    if (reason === 'recharge' || reason === 'flinch') setFlag(squad.passing, 'mustrecharge', false);
    if (reason === 'par') interrupt(squad.passing);
    else delete squad.passing.holding;
  }

  private faint(side: Side): void {
    const squad = this.situation.squads[side];
    Object.assign(outOf(squad), { health: 0, status: null, slept: 0, isResting: false });
    squad.passing = nothingPassing();
    delete this.foeOf(side).passing.holding;
  }

  /** What follows for its user from a blow that has landed on `side`. */
  private land(side: Side, damage: number): void {
    const { using, situation } = this;
    const squad = situation.squads[side];
    if (using?.side !== otherSide(side)) return;
    const { passing } = this.foeOf(side);
    const rules = rulesOf(using.move);
    const hits = using.hitsBefore + 1;
    situation.lastBlow = { side, place: squad.active, share: damage };
    if (squad.passing.biding !== undefined) squad.passing.biding += damage;
    if (outOf(squad).health === 0) return;
    if (rules.recharges) setFlag(passing, 'mustrecharge', true);
    if (rules.id === 'rage') setFlag(passing, 'rage', true);
    if (rules.traps && hits < MOST_HITS) passing.holding = { move: using.move, hits, damage };
  }

  private setHealth({ kind, side, place, words, from }: Happening): void {
    const squad = this.situation.squads[side];
    const before = outOf(squad).health;
    outOf(squad).health = this.shareOf(side, place, parseInt(words[0]));
    if (kind === '-heal') return;
    if (!from) this.land(side, Math.max(0, before - outOf(squad).health));
    else if (from === 'confusion') interrupt(squad.passing);
    else if (squad.passing.toxic !== undefined && FESTERING.includes(toID(from))) squad.passing.toxic++;
  }

  private setStatus(squad: Squad, id: string, from?: string): void {
    const status = STATUSES.find((known) => known === id) ?? null;
    Object.assign(outOf(squad), { status, slept: 0, isResting: status === 'slp' && from === 'Rest' });
    if (status === 'tox') squad.passing.toxic = 0;
    if (status === 'slp') setFlag(squad.passing, 'mustrecharge', false);
    applyPenalty(squad);
  }

  private shift(side: Side, name: string, change: number): void {
    const { stages, penalties } = this.situation.squads[side].passing;
    const stat = STAGED.find((known) => known === name);
    if (!stat || change === 0) return;
    stages[stat] = clamp((stages[stat] ?? 0) + change, -6, 6);
    if (penalties && (stat === 'spe' || stat === 'atk')) penalties[stat] = 0;
    // A rise on the side that is being hit is Rage's, which applies no penalty.
    if (this.using && (this.using.side === side || change < 0)) applyPenalty(this.foeOf(this.using.side));
  }

  private setEffect(side: Side, id: string, isOn: boolean, detail: string): void {
    const { passing } = this.situation.squads[side];
    const flag = FLAGS.find((known) => known === id);
    if (flag) setFlag(passing, flag, isOn);
    if (id === 'confusion' && isOn && this.using?.side === side) delete passing.rampaging;
    if (id === 'substitute') passing.substitute = isOn ? 1 : undefined;
    if (id === 'bide') passing.biding = isOn ? 0 : undefined;
    if (id === 'disable') passing.disabled = isOn ? detail : undefined;
    if (id === 'mimic') passing.mimicked = detail;
    if (id === 'typechange') passing.types = detail.split('/').slice(0, 2);
  }

  private activate(side: Side, id: string): void {
    const { passing } = this.situation.squads[side];
    if (id === 'haze') this.situation.squads.forEach(clearByHaze);
    if (id !== 'substitute') return;
    // No player sees how hard a substitute was hit, so it is taken to have lost half.
    passing.substitute = (passing.substitute ?? 1) / 2;
    this.land(side, passing.substitute / 4);
  }

  private prepare(passing: Passing): void {
    passing.charging = this.using?.move;
    if (passing.charging === 'Dig' || passing.charging === 'Fly') setFlag(passing, 'invulnerability', true);
  }

  private transform(side: Side): void {
    const { active, passing } = this.foeOf(side);
    const copied = structuredClone({ stages: passing.stages, penalties: passing.penalties });
    Object.assign(this.situation.squads[side].passing, { ...copied, copyOf: active, mimicked: undefined });
  }
}

function effectId(name: string): string {
  return toID(name.replace('move: ', ''));
}

function clearByHaze(squad: Squad): void {
  const { passing } = squad;
  const flags = passing.flags.filter((flag) => !HAZED.includes(flag));
  Object.assign(passing, { stages: {}, flags, penalties: { spe: 0, atk: 0 }, toxic: undefined, disabled: undefined });
  if (outOf(squad).status === 'tox') outOf(squad).status = 'psn';
}
