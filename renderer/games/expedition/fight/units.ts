// The enemies, the lines to their targets, and what shows on any unit.
import { html, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import skullIcon from '~icons/game-icons/death-skull';
import slashIcon from '~icons/game-icons/claw-slashes';
import { enemyFigure } from '../../../../cast/monsters/expedition.ts';
import type { Change } from '../../../../engine/expedition/fight/model.ts';
import type { Badge, IntentView, UnitView } from '../../../../engine/expedition/view/board.ts';
import { vars } from '../../../ui/format.ts';
import { icon } from '../../../ui/icon.ts';
import { healthBar } from '../hero-card.ts';
import { EFFECT_ICONS } from '../icons/effects.ts';

const BOSS_WIDTH = 1.7;

export function badges({ guard, badges: all }: UnitView): TemplateResult {
  const shown: Badge[] = guard > 0 ? [{ term: 'guard', label: 'guard', amount: guard }, ...all] : all;
  return html`<div class="badges">
    ${shown.map(({ term, label, amount }) => {
      const picture = (EFFECT_ICONS as Partial<Record<string, string>>)[term];
      return html`<span class="badge" role="note" tabindex="0" data-effect=${term} data-terms=${label}>
        ${picture ? html`${icon(picture)}<span class="unseen">${label}</span>` : label} ${amount}
      </span>`;
    })}
  </div>`;
}

const WORDS: Partial<Record<Change['kind'], string>> = {
  stun: 'Stunned',
  taunt: 'Taunted',
  ready: 'Again!',
  bound: 'Bound',
  blocked: 'Blocked',
  dodged: 'Dodged',
  holds: 'Holds out',
  flee: 'Flees!',
  dull: 'Dulled!',
  pilfer: 'A potion!',
  broken: 'Broken!',
  rise: 'Rises',
  steal: 'Stolen!',
  hex: 'Hexed!',
};
const LOSSES: Change['kind'][] = ['damage', 'sickened', 'pay'];
const UNSHOWN: Change['kind'][] = ['fall', 'summon', 'flip', 'copy', 'raise'];

/** What has just happened to a unit: blows slash, guards ring, heals rise. The log says the same in words. */
export function flashes(beat: number, changes: Change[]): unknown {
  const shown = changes.filter(({ kind }) => !UNSHOWN.includes(kind));
  return keyed(
    beat,
    html`<div class="flashes" aria-hidden="true">
      ${shown.map(({ kind, amount }, order) => {
        const words = WORDS[kind] ?? `${LOSSES.includes(kind) ? '−' : '+'}${amount}`;
        return html`<span class="flash" data-effect=${kind} .style=${vars({ order })}>
          ${icon(kind === 'damage' ? slashIcon : EFFECT_ICONS[kind])}<b>${words}</b>
        </span>`;
      })}
    </div>`,
  );
}

/** By how much a placing that is being pointed at would change a unit's health. */
export function difference(now: number, next: number): TemplateResult | '' {
  if (now === next) return '';
  return html`<span class="difference" data-effect=${next < now ? 'damage' : 'heal'}>
    ${next === 0 ? icon(skullIcon) : ''}${next < now ? '−' : '+'}${Math.abs(next - now)}
  </span>`;
}

/** The health that a unit will have when the round is over, if that differs. */
export function outlook({ hp, after, flees }: UnitView): TemplateResult | '' {
  if (flees) return html`<span class="after" data-terms="flees">→ flees</span>`;
  if (hp === after || hp === 0) return '';
  return html`<span class="after">
    → ${after === 0 ? html`${icon(skullIcon)}<span class="unseen">0</span>` : after}<span class="unseen">
      after the round</span
    >
  </span>`;
}

function intentPlate(intent: IntentView | null, { hp, willRise, succumbs }: UnitView): TemplateResult {
  if (!intent)
    return html`<div class="intent idle">
      ${succumbs ? 'Falls to poison' : hp > 0 ? 'Does nothing' : willRise ? 'Will rise again' : 'Falls'}
    </div>`;
  const { name, damage, times, whom, rider, breaksAfter } = intent;
  const blow = `${damage}${times > 1 ? `×${times}` : ''}`;
  const breaks = breaksAfter === null ? '' : `breaks after ${breaksAfter}`;
  const notes = [rider, breaks].filter(Boolean).join(', ');
  return html`<div
    class="intent ${whom ? 'attack' : ''}"
    role="note"
    tabindex="0"
    data-tip="${name}${whom ? `: ${blow} damage to ${whom}` : ''}${notes ? `; ${notes}` : ''}."
  >
    <span class="blow"
      >${whom ? html`${icon(EFFECT_ICONS.damage)}<b>${blow}</b><span class="clip">${whom}</span>` : html`<span class="clip">${name}</span>`}</span
    >
    ${notes ? html`<span class="rider">${notes}</span>` : ''}
  </div>`;
}

const widthOf = ({ phases }: UnitView): number => (phases > 1 ? BOSS_WIDTH : 1);

/** Each enemy's share of the line's width. A short line is centred, and not stretched. */
function sharesOf(enemies: UnitView[]): number[] {
  const total = Math.max(
    4,
    enemies.reduce((sum, enemy) => sum + widthOf(enemy), 0),
  );
  return enemies.map((enemy) => widthOf(enemy) / total);
}

/** `next` is the enemy as a preview has it. `overlay` is whatever lies over it. */
export function enemyPiece(enemies: UnitView[], place: number, next: UnitView, overlay: unknown): TemplateResult {
  const now = enemies[place];
  const { kind, name, max, phases, phase, held } = now;
  const state = now.hp > 0 ? (next.hp > 0 ? '' : 'doomed') : now.willRise ? 'doomed' : 'gone';
  const style = vars({ share: sharesOf(enemies)[place] });
  const figure = kind && enemyFigure(kind, phase);
  const mood = now.hp === 0 ? 'fallen' : next.hp === 0 ? 'hurt' : now.intent?.breaksAfter ? 'fierce' : 'calm';
  return html`<li class="enemy ${phases > 1 ? 'boss' : ''} ${state}" .style=${style} ?inert=${state === 'gone'}>
    <div class="figure">
      ${figure ? html`<dh-figure scaled facing="left" .figure=${figure} mood=${mood}></dh-figure>` : ''}
      ${held > 0 ? html`<dh-die .face=${held}></dh-die>` : ''} ${difference(now.hp, next.hp)}
      ${badges(next.hp > 0 ? next : now)}
    </div>
    <div class="plate">
      <div class="figures number"><span class="clip grow">${name}</span><span>${next.hp}</span>${outlook(next)}</div>
      ${healthBar(Math.max(now.hp, next.hp), Math.min(next.hp, next.after), max, phases)}
    </div>
    ${intentPlate(next.intent, next)} ${overlay}
  </li>`;
}

/** `shown` is every unit as the preview has it, heroes first. */
export function aimLines(enemies: UnitView[], shown: UnitView[]): TemplateResult {
  const heroes = shown.length - enemies.length;
  const shares = sharesOf(enemies);
  let left = (1 - shares.reduce((sum, share) => sum + share, 0)) / 2;
  const lines = shares.flatMap((share, place) => {
    const from = 100 * ((left += share) - share / 2);
    const { intent } = shown[heroes + place];
    return (intent?.targets ?? []).map((hero) => {
      const to = (100 * (hero + 0.7)) / heroes + (from - 50) / 12;
      return svg`<path d="M${from} 0C${from} 6 ${to} 3 ${to} 10" /><path class="end" d="M${to} 9.4v.01" />`;
    });
  });
  return html`<svg class="lines" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">${lines}</svg>`;
}
