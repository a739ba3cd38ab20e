// One fighter on the stage: a figure, above a plate with a name and numbers.
import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import aimIcon from '~icons/lucide/crosshair';
import checkIcon from '~icons/lucide/check';
import type { Figure, Mood } from '../../../../cast/figure.ts';
import { formatNumber, plural } from '../../../../engine/core/words.ts';
import type { BattleEvent } from '../../../../engine/party/battle/model.ts';
import type { BattleView, HeroView } from '../../../../engine/party/battle/view.ts';
import '../../../ui/bar.ts';
import '../../../ui/cast/figure.ts';
import { vars } from '../../../ui/format.ts';
import { icon } from '../../../ui/icon.ts';
import { blowCallout, callout } from '../../../ui/match/callout.ts';
import { attackWords } from '../dice-words.ts';
import { groupAt } from './foes.ts';

export interface Fighter {
  side: 'hero' | 'foe';
  place: number;
}

/** What a press on a piece does. */
export interface Handle {
  label: string;
  isMarked: boolean;
  /** It selects, where otherwise it strikes. */
  toggles?: boolean;
  press(): void;
}

export interface Piece extends Fighter {
  name: string;
  figure: Figure;
  mood: Mood;
  isActive: boolean;
  /** In a great crowd nobody idles. */
  isStill: boolean;
  numbers: TemplateResult;
  conditions: { name: string; turns: number | null }[];
  callout: unknown;
  handle?: Handle;
}

export function foeNumbers(view: BattleView, place: number): TemplateResult {
  const { monster } = groupAt(view, place);
  const hp = view.foeHp[place];
  return html`<span class="detail clip soft"
      >${attackWords(monster)}<span class="unseen"> damage</span>, ${monster.miss}%&nbsp;miss</span
    >
    <dh-bar label=${hp === 0 ? 'Out' : 'HP'} .value=${hp} .max=${monster.hp}></dh-bar>`;
}

/** What the players could tell by looking. */
export function foeLooks(view: BattleView, place: number): TemplateResult {
  const share = view.foeHp[place] / groupAt(view, place).monster.hp;
  const word = share === 1 ? 'Unhurt' : share > 0.5 ? 'Hurt' : share > 0 ? 'Badly hurt' : 'Out';
  return html`<span class="clip ${share > 0.5 ? 'soft' : 'bad'}">${word}</span>`;
}

export function heroNumbers({ now, nextLevelAt, attackDie }: HeroView): TemplateResult {
  const isDown = now.hp === 0;
  return html`<span class="detail clip ${isDown ? 'bad' : 'soft'}"
      >${isDown ? 'Passed out' : `Lv ${now.level} · d${attackDie}`}</span
    >
    <dh-bar .value=${now.hp} .max=${now.maxHp}></dh-bar>
    ${nextLevelAt === null ? '' : html`<dh-bar class="detail" kind="experience" label="XP" bare .value=${now.experience} .max=${nextLevelAt}></dh-bar>`}`;
}

export function calloutOver({ side, place }: Fighter, event: BattleEvent | null, beat: number): unknown {
  if (event?.type === 'adjust') {
    if (!event.fighters.some((one) => one.side === side && one.place === place)) return '';
    return event.by < 0 ? blowCallout(beat, -event.by) : callout(beat, `+${formatNumber(event.by)}`, 'boon');
  }
  if (side === 'foe')
    return event?.type === 'hero-attack' && event.foe === place ? blowCallout(beat, event.damage) : '';
  if (!event || !('hero' in event) || event.hero !== place) return '';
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

function renderHandle({ label, isMarked, toggles, press }: Handle): TemplateResult {
  return toggles
    ? html`<button
        class="quiet handle"
        aria-label=${label}
        aria-pressed=${isMarked}
        data-repeats
        @click=${press}
      ></button>`
    : html`<button class="quiet handle" aria-label=${label} title=${label} @click=${press}></button>`;
}

export function renderPiece(piece: Piece): TemplateResult {
  const { side, place, name, figure, mood, isActive, conditions, handle } = piece;
  const states = { active: isActive, marked: Boolean(handle?.isMarked), down: mood === 'fallen' };
  return html`<li
    id="${side}-${place}"
    class="piece ${classMap(states)}"
    aria-current=${isActive}
    .style=${vars({ size: figure.size })}
  >
    <div class="stand">
      <dh-figure
        .figure=${figure}
        .mood=${mood}
        facing=${side === 'foe' ? 'left' : 'right'}
        ?still=${piece.isStill}
      ></dh-figure>
      <p class="conditions">
        ${conditions.map(
          ({ name, turns }) =>
            html`<span class="chip gold clip" title=${turns ? `${name}, for ${plural(turns, 'more turn')}` : name}
              >${name}${turns ? ` (${turns})` : ''}</span
            >`,
        )}
      </p>
      ${piece.callout}
    </div>
    <div class="plate card">
      <b class="clip" title=${name}>${name}</b> ${piece.numbers}
      ${handle?.isMarked ? html`<span class="mark">${icon(handle.toggles ? checkIcon : aimIcon)}</span>` : ''}
    </div>
    ${handle ? renderHandle(handle) : ''}
  </li>`;
}
