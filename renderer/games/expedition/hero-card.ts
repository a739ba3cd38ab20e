// A hero's card with its abilities, and the parts of it that enemies share.
import { css, html, nothing, type TemplateResult } from 'lit';
import heartIcon from '~icons/game-icons/hearts';
import type { HeroView, SkillView } from '../../../engine/expedition/view/party.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { portrait, portraitStyles } from '../party/portrait.ts';
import { EFFECT_ICONS } from './icons/effects.ts';

const cardStyles = css`
  .heroes {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4em;
    padding-inline: 0.5em;
  }
  .hero {
    --soft: var(--ink-soft);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.18em;
    padding: 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.8em;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 0.2em 0.6em rgb(0 0 0 / 0.45);
  }
  .hero .portrait {
    width: 1.6em;
    font-size: 1.8em;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.35em;
    border-radius: 0.5em;
    line-height: 1.15;
  }
  .who .name {
    display: block;
    font-family: var(--font-display);
    font-weight: 620;
  }
  .figures {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font-weight: 750;
    white-space: nowrap;
  }
  .figures small {
    font-size: 0.82em;
    font-weight: 500;
  }
  .figures > .icon {
    color: var(--health-low);
    font-size: 0.8em;
  }
  .health {
    position: relative;
    flex: none;
    width: 100%;
    height: 0.55em;
    overflow: hidden;
    border-radius: 1em;
    background: color-mix(in srgb, currentColor 18%, transparent);
    forced-color-adjust: none;
  }
  .health > i {
    position: absolute;
    inset: 0 auto 0 0;
    width: calc(var(--share) * 100%);
    background: var(--bar, var(--health));
    transition: width calc(var(--beat) * 1.2);
  }
  .health > .losing {
    background: repeating-linear-gradient(120deg, #e8493c 0 3px, #ffd9a0 3px 5px);
  }
  .health > .notch {
    border-right: 2px solid #000;
    background: none;
  }
  .skill {
    container: skill / inline-size;
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 0.3em;
    width: 100%;
    min-height: max(24px, 1.75em);
    padding: 0 0.3em 0 0.2em;
    border: 1px solid transparent;
    border-radius: 0.45em;
    background: var(--sunken);
    color: var(--ink);
    box-shadow: none;
    font-size: 0.92em;
    font-weight: 620;
    white-space: nowrap;
  }
  .takes {
    flex: none;
    min-width: 2.35em;
    padding: 0.05em 0.15em;
    border: 1px solid #8d7c5e;
    border-radius: 0.3em;
    background: #fffaf0;
    color: #2a2119;
    font-size: 0.86em;
    font-weight: 800;
    text-align: center;
  }
  .brief {
    display: flex;
    gap: 0.2em;
    margin-left: auto;
    font-weight: 750;
  }
  .brief > span {
    display: flex;
    align-items: center;
  }
  /* Only where the card has room for it. */
  .second {
    display: none;
  }
  @container skill (width > 11.5em) {
    .second {
      display: inline;
    }
  }
  @container skill (width <= 11.5em) {
    .brief {
      gap: 0;
      font-size: 0.9em;
    }
  }
  .brief small {
    margin-left: 0.15em;
    font-size: 0.75em;
  }
  .brief .icon {
    color: light-dark(oklch(0.48 0.15 var(--tint)), oklch(0.8 0.12 var(--tint)));
    font-size: 0.88em;
  }
  [data-effect] {
    --tint: 305;
  }
  [data-effect='damage'],
  [data-effect='pay'],
  [data-effect='anger'] {
    --tint: 27;
  }
  [data-effect='guard'],
  [data-effect='blocked'] {
    --tint: 255;
  }
  [data-effect='heal'],
  [data-effect='revive'] {
    --tint: 155;
  }
  [data-effect='poison'],
  [data-effect='sickened'] {
    --tint: 125;
  }
  [data-effect='frost'] {
    --tint: 215;
  }
  [data-effect='mark'],
  [data-effect='might'],
  [data-effect='riposte'] {
    --tint: 65;
  }
`;
export const heroStyles = [portraitStyles, cardStyles];

/** `kept` is drawn solid, and from there up to `hp` is about to be lost. */
export function healthBar(hp: number, kept: number, max: number, phases = 1): TemplateResult {
  const part = (kind: string, value: number): TemplateResult =>
    html`<i class=${kind} .style=${vars({ share: value / max })}></i>`;
  return html`<div class="health" aria-hidden="true">
    ${part('losing', hp)}${part('', Math.min(hp, kept))}
    ${Array.from({ length: phases - 1 }, (_, phase) => part('notch', (max * (phase + 1)) / phases))}
  </div>`;
}

function takesInBrief({ faces, pair }: SkillView): string {
  if (pair || faces.length === 6) return pair ? 'pair' : 'any';
  if (faces.length === 1) return `${faces[0]}`;
  return faces[1] - faces[0] === 1 ? `${faces[0]}–${faces.at(-1)}` : faces[0] === 1 ? 'odd' : 'even';
}

export const skillTip = ({ name, takes, text, source }: SkillView): string =>
  `${name} takes ${takes}. ${text}\n${source}`;

/** With a face, its numbers are those for that die. */
export function skillFace(skill: SkillView, face = 0): TemplateResult {
  const shown = skill.brief.slice(0, 2);
  return html`<span class="takes">${takesInBrief(skill)}</span><span class="clip">${skill.name}</span>
    <span class="brief" aria-hidden="true">
      ${shown.map(
        ({ kind, all, amounts }, index) =>
          html`<span data-effect=${kind}
            ><span class=${index > 0 ? 'second' : ''}
              >${amounts[face]}${all && index === 0 ? html`<small>all</small>` : ''}</span
            >${icon(EFFECT_ICONS[kind])}</span
          >`,
      )}
    </span>`;
}

export function heroHead(hero: HeroView, hp: number, more: unknown = nothing): TemplateResult {
  const trained = hero.training > 0 ? `, training ${hero.training}` : '';
  return html`<div
    class="who"
    tabindex="0"
    role="group"
    data-tip="${hero.name}, ${hero.race} ${hero.class}${trained}${hp === 0 ? ', fallen' : ''}. ${hero.trait}"
  >
    ${portrait(hero.class, hp === 0)}
    <div class="grow">
      <span class="name clip">${hero.name}</span>
      <span class="figures number"
        >${icon(heartIcon)}<span>${hp}<small>/${hero.max}</small></span
        >${more}</span
      >
    </div>
  </div>`;
}

/** The party outside a fight. */
export function partyCards(heroes: HeroView[]): TemplateResult {
  return html`<ul class="heroes" aria-label="Party">
    ${heroes.map(
      (hero) =>
        html`<li class="hero">
          ${heroHead(hero, hero.hp)} ${healthBar(hero.hp, hero.hp, hero.max)}
          ${hero.skills.map((skill) => html`<div class="skill" tabindex="0" role="note" data-tip=${skillTip(skill)}>${skillFace(skill)}</div>`)}
        </li>`,
    )}
  </ul>`;
}
