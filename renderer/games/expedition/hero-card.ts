// A hero's card with its abilities, and the parts of it that enemies share.
import { html, nothing, type TemplateResult } from 'lit';
import dieIcon from '~icons/lucide/dice-5';
import heartIcon from '~icons/game-icons/hearts';
import type { Figure } from '../../../cast/figure.ts';
import type { HeroView, SkillView } from '../../../engine/expedition/view/party.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { EFFECT_ICONS } from './icons/effects.ts';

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
  if (faces.every((face, index) => face === faces[0] + index)) return `${faces[0]}–${faces.at(-1)}`;
  return faces.length !== 3 ? faces.join('') : faces[0] === 1 ? 'odd' : 'even';
}

export const skillTip = ({ name, takes, text, source }: SkillView): string =>
  `${name} takes ${takes}. ${text}\n${source}`;

/** With a face, its numbers are those for that die. */
export function skillFace(skill: SkillView, face = 0): TemplateResult {
  // There is room for two. What training adds comes last, and tells the ability from its untrained self.
  const { brief, trained } = skill;
  const shown = trained && brief.length > 2 ? [brief[0], ...brief.slice(-1)] : brief.slice(0, 2);
  return html`<span class="takes">${icon(dieIcon)}${takesInBrief(skill)}</span
    ><span class="clip ${skill.trained ? 'trained' : ''}">${skill.name}</span>
    <span class="brief" aria-hidden="true">
      ${shown.map(
        ({ kind, all, amounts }, index) =>
          html`<span data-effect=${kind}
            ><span>${amounts[face]}${all && !shown[index - 1]?.all ? html`<small>all</small>` : ''}</span
            >${icon(EFFECT_ICONS[kind])}</span
          >`,
      )}
    </span>`;
}

export function heroHead(
  hero: HeroView,
  figure: Figure,
  hp: number,
  more: unknown = nothing,
  now = hp,
): TemplateResult {
  const gifts = [hero.mastery > 0 && `mastery ${hero.mastery}`, hero.ownDie && 'with an own die', hp === 0 && 'fallen'];
  const about = [hero.name, `${hero.race} ${hero.class}`, ...gifts.filter(Boolean)].join(', ');
  const mood = now === 0 ? 'fallen' : now <= hero.max / 4 ? 'hurt' : 'calm';
  return html`<dh-figure .figure=${figure} mood=${mood}></dh-figure>
    <div class="who" tabindex="0" role="group" data-tip="${about}. ${hero.trait}">
      <span class="name clip">${hero.name}</span>
      <span class="figures number"
        >${icon(heartIcon)}<span>${hp}<small>/${hero.max}</small></span
        >${more}</span
      >
    </div>`;
}

export const skillRow = (skill: SkillView): TemplateResult =>
  html`<div class="skill" tabindex="0" role="note" data-tip=${skillTip(skill)}>${skillFace(skill)}</div>`;

const skillNames = (skills: SkillView[]): TemplateResult =>
  html`<div class="known">
    ${skills.map((skill) => html`<span class=${skill.trained ? 'trained' : ''} tabindex="0" role="note" data-tip=${skillTip(skill)}>${skill.name}</span>`)}
  </div>`;

/** The party outside a fight. `isBrief` leaves room for something else, and only names the abilities. */
export function partyCards(heroes: HeroView[], figures: Figure[], isBrief = false): TemplateResult {
  return html`<ul class="heroes" aria-label="Party">
    ${heroes.map(
      (hero, index) =>
        html`<li class="hero">
          ${heroHead(hero, figures[index], hero.hp)} ${healthBar(hero.hp, hero.hp, hero.max)}
          ${isBrief ? skillNames(hero.skills) : hero.skills.map(skillRow)}
        </li>`,
    )}
  </ul>`;
}
