// What the League's screens share: a Pokémon's picture, moves and prospects, and the frame of a page.
import { css, html, type TemplateResult } from 'lit';
import type { KnownMove, Look, OwnCard, PokemonCard } from '../../../engine/league/types.ts';
import type { Mode } from '../../../engine/league/model.ts';
import { listOf } from '../../../engine/core/words.ts';
import { vars } from '../../ui/format.ts';
import { icon } from '../../ui/icon.ts';
import { backdropImage, type Backdrop } from '../pokemon/scene/backdrops.ts';
import '../pokemon/scene/sprite.ts';
import { typeColour, typeIcon, typeStyles } from '../pokemon/scene/types.ts';
import { drawingStyles } from './drawings.ts';

export const MODE_NAMES: Record<Mode, string> = { story: 'Story', ironman: 'Ironman' };

// prettier-ignore
const BACKDROPS: Record<string, Backdrop> = {
  pewter: 'canyon', cerulean: 'shore', ship: 'shore', vermilion: 'works', tower: 'haunt', celadon: 'garden',
  fuchsia: 'haunt', silph: 'works', saffron: 'hall', cinnabar: 'volcano', viridian: 'canyon', lorelei: 'glacier',
  bruno: 'canyon', agatha: 'haunt', lance: 'volcano', champion: 'hall',
};

/** A `.style` that sets --backdrop for a stop. */
export const backdropOf = (stop: string): string =>
  vars({ backdrop: backdropImage(Object.hasOwn(BACKDROPS, stop) ? BACKDROPS[stop] : 'meadow') });

export const sprite = ({ number, types }: Pick<Look, 'number' | 'types'>, kind = ''): TemplateResult =>
  html`<dh-sprite class=${kind} ?grounded=${kind !== 'inline'} .number=${number} .types=${types}></dh-sprite>`;

export function moveFacts({ type, power, accuracy, about }: KnownMove): string {
  const facts = [
    type,
    power > 0 && `power ${power}`,
    accuracy !== null && accuracy < 100 && `hits about ${accuracy} times in 100`,
  ];
  return `${facts.filter(Boolean).join(', ')}. ${about}`;
}

export const moveName = ({ name, type }: KnownMove): TemplateResult =>
  html`<span class="move row tight" .style=${vars({ type: typeColour(type) })}
    >${icon(typeIcon(type))}<span class="clip">${name}</span></span
  >`;

export const moveList = (moves: KnownMove[]): TemplateResult =>
  html`<span class="moves"
    >${moves.map((move) => html`<span title=${moveFacts(move)}>${moveName(move)}</span> `)}</span
  >`;

export function evolutionWords({ evolutions }: OwnCard): string {
  if (evolutions.length === 0) return 'Fully grown.';
  if (evolutions.length > 1) return 'Evolves with one of three stones.';
  const [{ into, level, item }] = evolutions;
  return `Becomes ${into} ${item ? `with a ${item}` : `at level ${level}`}.`;
}

const FAVOURED = 0.6;

/** One mark for each of the next opponent's Pokémon. */
export function duelMarks({ duels }: OwnCard, opponents: PokemonCard[]): TemplateResult {
  const beaten = new Set(opponents.filter((_, place) => duels[place] >= FAVOURED).map(({ name }) => name));
  const words = beaten.size > 0 ? `Good against ${listOf([...beaten])}` : 'Good against none of them';
  const mark = (chance: number): TemplateResult =>
    chance >= FAVOURED
      ? html`<i class="good">▲</i>`
      : chance <= 1 - FAVOURED
        ? html`<i class="bad">▽</i>`
        : html`<i class="soft">–</i>`;
  return html`<span class="duels" role="img" aria-label=${words} title=${words}>${duels.map(mark)}</span>`;
}

export const pieceStyles = [
  typeStyles,
  drawingStyles,
  css`
    .moves {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(6.4em, 45%)), 1fr));
      gap: 2px var(--space-1);
      width: 100%;
      font-size: var(--text-s);
      font-weight: 500;
      text-align: start;
    }
    .move {
      gap: var(--space-1);
    }
    .move .icon {
      padding: 2px;
      border-radius: 50%;
      background: var(--type);
      color: #21190f;
      font-size: 0.85em;
    }
    .duels {
      display: flex;
      font-size: 0.75rem;
      line-height: 1.1;
    }
    .duels i {
      width: 1em;
      font-style: normal;
      text-align: center;
    }
    .scenery {
      border-radius: var(--radius);
      background: var(--backdrop) center 40% / cover;
      box-shadow: inset 0 0 0 2px rgb(0 0 0 / 0.3);
    }
    /* One of three things to choose from. */
    .offers {
      display: grid;
      grid-auto-columns: minmax(0, 19rem);
      grid-auto-flow: column;
      justify-content: center;
      gap: clamp(6px, 1.2vw, 16px);
    }
    button.offer {
      --soft: var(--ink-soft);
      --size: clamp(64px, 30vh - 84px, 220px);
      flex-direction: column;
      justify-content: start;
      gap: clamp(2px, 1vh, 8px);
      padding: var(--space-2) var(--space-2) var(--space-3);
      border-radius: var(--radius);
      white-space: normal;
      animation: arrive calc(var(--beat) * 2);
    }
    button.offer:hover {
      translate: 0 -4px;
      filter: none;
      box-shadow: 0 0 0 3px var(--gold);
    }
    .offer .scenery {
      display: grid;
      place-items: center;
      width: 100%;
      padding-block: 2px var(--space-2);
    }
    .offer .display {
      font-size: var(--text-l);
    }
    .offer .small {
      font-weight: 450;
    }
  `,
];

/** For an element that fills the felt with one page of a run. */
export const stepStyles = [
  pieceStyles,
  css`
    :host {
      display: flex;
      flex-direction: column;
      justify-content: safe center;
      gap: clamp(6px, 2vh, 20px);
      min-height: 100%;
    }
    h2 {
      font-size: clamp(1.2rem, 4vh, 2.1rem);
    }
  `,
];
