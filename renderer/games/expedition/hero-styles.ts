import { css } from 'lit';

export const heroStyles = css`
  .heroes {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4em;
    margin-top: var(--stand);
    padding-inline: 0.5em;
  }
  .scene {
    --stand: clamp(2.6em, 12cqh, 6em);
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
  .hero > dh-figure {
    --figure: calc(var(--stand) * 1.12);
    position: absolute;
    bottom: calc(100% - 0.1em);
    left: 8%;
    z-index: 2;
  }
  .known {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    font-size: 0.88em;
    line-height: 1.25;
  }
  .trained {
    color: light-dark(#7a4f00, var(--gold));
  }
  .trained::after {
    content: '⁺';
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.35em;
    border-radius: 0.5em;
    line-height: 1.15;
  }
  .who .name {
    flex: 1;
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
  /* The faces that it takes are drawn as a die. */
  .takes {
    flex: none;
    min-width: 2.35em;
    padding: 0.05em 0.15em;
    border: 1px solid #8d7c5e;
    border-radius: 0.3em;
    background: #fffaf0;
    color: #2a2119;
    font-size: 0.8em;
    font-weight: 800;
    text-align: center;
  }
  .takes .icon {
    margin-right: 0.1em;
    vertical-align: -0.12em;
  }
  /* The name gives way to the effects, since one of them may be a cost. */
  .brief {
    display: flex;
    flex: none;
    gap: 0.2em;
    margin-left: auto;
    line-height: 1.4;
    font-weight: 750;
  }
  .brief > span {
    display: flex;
    align-items: center;
  }
  @container skill (width <= 11.5em) {
    .takes .icon {
      display: none;
    }
    .brief {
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
  [data-effect='burn'] {
    --tint: 45;
  }
  [data-effect='guard'],
  [data-effect='dodge'],
  [data-effect='dodged'],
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
