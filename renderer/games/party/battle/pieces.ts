import { html, type TemplateResult } from 'lit';
import aimIcon from '~icons/lucide/crosshair';
import { capitalize, formatNumber } from '../../../../engine/core/words.ts';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView, FoeGroup, HeroView } from '../../../../engine/party/battle/view.ts';
import '../../../ui/bar.ts';
import { icon } from '../../../ui/icon.ts';
import { blowCallout, callout } from '../../../ui/match/callout.ts';
import { portrait } from '../portrait.ts';
import { aimAmong } from './targets.ts';

/** A longer line shows only a few enemies, with a count of the rest. */
export const MOST_FOES_DRAWN = 12;
export const FRONT_RANK = 6;

/** The event to draw attention to, and the beat that it came on. */
export interface Moment {
  event: BattleEvent | null;
  beat: number;
}

export const groupAt = ({ groups }: BattleView, place: number): FoeGroup =>
  groups.findLast(({ first }) => first <= place) ?? groups[0];

export function foeName(view: BattleView, place: number): string {
  return capitalize(groupAt(view, place).monster.name) + (view.foeHp.length > 1 ? ` ${place + 1}` : '');
}

/** Of a long line: the front, and under command also one of each kind and health, so that any choice can be made. */
export function drawnFoes(view: BattleView, { event }: Moment, aim: number): number[] {
  const { foeHp, mode } = view;
  const places = [...foeHp.keys()];
  if (places.length <= MOST_FOES_DRAWN) return places;
  const standing = places.filter((place) => foeHp[place] > 0);
  const firstOfEach = (key: (place: number) => string): number[] =>
    mode === 'automatic' ? [] : [...Map.groupBy(standing, key).values()].map(([first]) => first);
  const wanted = [
    ...(event?.type === 'hero-attack' ? [event.foe] : []),
    ...(mode === 'automatic' || standing.length === 0 ? [] : [aimAmong(standing, aim)]),
    ...firstOfEach((place) => groupAt(view, place).kind),
    ...firstOfEach((place) => `${groupAt(view, place).kind} ${foeHp[place]}`),
    ...standing,
  ];
  return [...new Set(wanted)].slice(0, FRONT_RANK).sort((a, b) => a - b);
}

export function foePiece(
  view: BattleView,
  place: number,
  { event, beat }: Moment,
  order?: { isAimed: boolean; attack(): void },
): TemplateResult {
  const [{ monster }, hp, name] = [groupAt(view, place), view.foeHp[place], foeName(view, place)];
  const isStriking = event?.type === 'foe-attack' && event.foe === place && !order;
  const isActive = view.byHand && view.isMidRound ? view.nextFoe === place : isStriking;
  return html`<li id="foe-${place}" class="piece foe well ${isActive ? 'active' : ''} ${order?.isAimed ? 'aimed' : ''}">
    ${portrait(monster.portrait, hp === 0)}
    <b class="clip small" title=${name}>${name}</b>
    <span class="threat clip soft"
      >1–${formatNumber(monster.die)}<span class="unit"> damage</span>, ${monster.miss}%&nbsp;miss</span
    >
    <dh-bar label=${hp === 0 ? 'Out' : 'HP'} .value=${hp} .max=${monster.hp}></dh-bar>
    ${
      order && hp > 0
        ? html`<button class="quiet target" aria-label="Strike ${name}" title="Strike ${name}" @click=${order.attack}>
            ${order.isAimed ? icon(aimIcon) : ''}
          </button>`
        : ''
    }
    ${event?.type === 'hero-attack' && event.foe === place ? blowCallout(beat, event.damage) : ''}
  </li>`;
}

function heroCallout(index: number, { event, beat }: Moment): unknown {
  if (!event || !('hero' in event) || event.hero !== index) return '';
  switch (event.type) {
    case 'foe-attack':
    case 'volley':
      return blowCallout(beat, event.damage);
    case 'level-up':
      return callout(beat, `Level ${event.now.level}!`, 'boon');
    case 'potion':
      return callout(beat, `+${event.healed}`, 'boon');
    case 'loot':
      return callout(beat, 'A potion!', 'boon');
    case 'flight':
      return callout(beat, event.escaped ? 'This way!' : 'Cut off', 'plain');
    case 'hero-attack':
      return '';
  }
}

export function heroPiece(hero: HeroView, index: number, moment: Moment, isActive: boolean): TemplateResult {
  const { now, nextLevelAt, attackDie } = hero;
  const isDown = now.hp === 0;
  return html`<li
    id="hero-${index}"
    class="piece hero card ${isDown ? 'down' : ''} ${isActive ? 'active' : ''}"
    aria-current=${isActive}
  >
    ${portrait(now.class, isDown)}
    <b class="clip" title=${now.name}>${now.name}</b>
    <span class="detail clip small ${isDown ? 'bad' : 'soft'}"
      >${isDown ? 'Passed out' : `Lv ${now.level} · d${attackDie}`}</span
    >
    <dh-bar .value=${now.hp} .max=${now.maxHp}></dh-bar>
    ${nextLevelAt === null ? '' : html`<dh-bar class="detail" kind="experience" label="XP" .value=${now.experience} .max=${nextLevelAt}></dh-bar>`}
    ${heroCallout(index, moment)}
  </li>`;
}
