import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Figure, Mood } from '../../../cast/figure.ts';
import { figureMarkup, type Framing } from '../../../cast/markup.ts';
import { vars } from '../format.ts';
import { picture } from '../icon.ts';
import { animate, tempo } from '../motion.ts';
import { whileConnected } from '../store.ts';
import { View } from '../view.ts';
import { onPulse } from './idle.ts';

/** From the start of a strike until it lands, at normal speed: the length of a `blow` among an event's causes. */
export const STRIKE_MS = 340;
const RETURN_MS = 260;
const FLINCH_MS = 480;
const CHEER_MS = 900;

/** How far the chest has risen at each pulse of a breath. */
const BREATH = [0, 0.5, 1, 1, 0.5, 0];
const PULSES_TO_A_BLINK = 13;
/** It stops short, so that it does not hide whom it strikes. */
const REACH = 0.62;

/** One of the cast, in a square that is `--figure` wide. It is a picture only, so its name belongs in the text beside it. */
@customElement('dh-figure')
export class FigureView extends View {
  static override styles = css`
    :host {
      flex: none;
      width: fit-content;
      pointer-events: none;
      /* A picture keeps its colours in high contrast, as a photograph does. */
      forced-color-adjust: none;
    }
    .frame {
      position: relative;
      width: calc(var(--figure, 96px) * var(--size));
      aspect-ratio: 1;
    }
    .frame *:not(svg *) {
      position: absolute;
      inset: 0;
      transform-origin: 50% 96%;
    }
    .frame > .shadow {
      inset: 91% 22% -1%;
      border-radius: 50%;
      background: rgb(40 18 8 / 0.24);
    }
    :host([facing='left']) .turned {
      scale: -1 1;
    }
    .posed {
      transition:
        transform calc(var(--beat) * 2) cubic-bezier(0.5, 0, 0.7, 1.3),
        opacity calc(var(--beat) * 2);
    }
    /* A breath then stretches a finished picture. Drawing it again is a little sharper, and takes twice the CPU. */
    :host(:not([still])) .breathing {
      will-change: transform;
    }
    :host([mood='fallen']:not([still])) .posed {
      transform: translate(32%, -13%) rotate(-84deg) scale(0.84);
    }
    :host([mood='fallen']) .posed {
      opacity: 0.8;
      filter: saturate(0.45);
    }
    .glad .arm {
      rotate: -12deg;
      translate: 4px -12px;
    }
    .glad .far-arm {
      rotate: 75deg;
    }
    .hurt .head {
      rotate: -9deg;
    }
    :host([framing='bust']) .frame {
      overflow: hidden;
      border-radius: 50%;
    }
    :host([still]) .shadow {
      display: none;
    }
    @media (forced-colors: active) {
      .breathing {
        filter: drop-shadow(0 0 1px CanvasText);
      }
    }
  `;

  @property({ attribute: false }) figure!: Figure;
  /** How it looks between its actions. Becoming `fallen` knocks it over. */
  @property({ reflect: true }) mood: Mood = 'calm';
  @property({ reflect: true }) facing: 'left' | 'right' = 'right';
  @property({ reflect: true }) framing: Framing = 'whole';
  /** A portrait in a list: it does not idle, cast a shadow or lie down. */
  @property({ type: Boolean, reflect: true }) still = false;
  /** Drawn to scale, so that a dragon towers over a hero of the same `--figure`. */
  @property({ type: Boolean }) scaled = false;
  /** The face of an action under way. */
  @state() private passing?: Mood;
  @query('.frame') private frame?: HTMLElement;
  @query('.posed') private posed?: HTMLElement;
  @query('.breathing') private breathing?: HTMLElement;
  private timer?: number;
  /** So that a line of figures does not breathe as one. */
  private readonly offset = Math.floor(Math.random() * PULSES_TO_A_BLINK * BREATH.length);

  constructor() {
    super();
    whileConnected(this, () => (this.still ? () => undefined : onPulse((pulse) => this.idle(pulse + this.offset))));
  }

  /** Winds up and runs at the target, which it reaches after `STRIKE_MS`. With no target it strikes from where it stands. */
  async strike(target?: Element | null): Promise<void> {
    const whole = STRIKE_MS + RETURN_MS;
    const lands = STRIKE_MS / whole;
    const { x, y } = this.wayTo(target);
    const moves = (still: Keyframe, back: Keyframe, out: Keyframe): Keyframe[] => [
      still,
      { ...back, offset: lands * 0.55, easing: 'ease-in' },
      { ...out, offset: lands, easing: 'ease-out' },
      still,
    ];
    const turns = (back: number, out: number): Keyframe[] =>
      moves({ rotate: '0deg' }, { rotate: `${back}deg` }, { rotate: `${out}deg` });
    await this.show('fierce', whole);
    const away = `${-Math.sign(x) * 10}px 0`;
    animate(
      this.frame,
      moves({ translate: '0 0' }, { translate: away }, { translate: `${x}px ${y}px` }),
      whole,
      'linear',
    );
    animate(this.posed, turns(-8, 11), whole, 'linear');
    this.turn('.arm', turns(-50, 62), whole);
    this.turn('.paw, .wing', turns(12, -34), whole);
    this.turn('.tail', turns(-12, 26), whole);
  }

  async flinch(): Promise<void> {
    await this.show('hurt', FLINCH_MS * 1.4);
    const reeling = { translate: '-9% 0', rotate: '-10deg', filter: 'brightness(1.7)', offset: 0.12 };
    animate(this.breathing, [reeling, { translate: '3% 0', rotate: '3deg', filter: 'none', offset: 0.6 }], FLINCH_MS);
  }

  dodge(): void {
    animate(this.breathing, [{ translate: '-22% -8%', rotate: '-12deg', offset: 0.3 }], FLINCH_MS);
  }

  async cheer(): Promise<void> {
    await this.show('glad', CHEER_MS);
    const hop = [
      { translate: '0 0', easing: 'ease-out' },
      { translate: '0 -14%', easing: 'ease-in' },
    ];
    animate(this.breathing, [...hop, ...hop, { translate: '0 0' }], CHEER_MS, 'linear');
    this.turn(
      '.wing, .tail',
      [0, -18, 8, -18, 0].map((angle) => ({ rotate: `${angle}deg` })),
      CHEER_MS,
    );
  }

  private wayTo(target?: Element | null): { x: number; y: number } {
    const from = this.getBoundingClientRect();
    const to = target?.getBoundingClientRect();
    if (!to) return { x: (from.width / 8) * (this.facing === 'left' ? -1 : 1), y: 0 };
    return { x: REACH * (to.x + to.width / 2 - from.x - from.width / 2), y: REACH * (to.bottom - from.bottom) };
  }

  private turn(parts: string, frames: Keyframe[], ms: number): void {
    for (const part of this.renderRoot.querySelectorAll(parts)) animate(part, frames, ms, 'linear');
  }

  /** With reduced motion the face alone tells what happened. */
  private show(mood: Mood, ms: number): Promise<boolean> {
    clearTimeout(this.timer);
    this.passing = tempo() > 0 ? mood : undefined;
    this.timer = window.setTimeout(() => (this.passing = undefined), ms * tempo());
    return this.updateComplete;
  }

  private idle(pulse: number): void {
    if (!this.breathing || this.mood === 'fallen') return;
    const risen = BREATH[pulse % BREATH.length];
    const hop = this.mood === 'glad' ? -5 * (pulse % 2) : 0;
    this.breathing.style.transform = `translateY(${hop}%) scale(${1 - risen * 0.012}, ${1 + risen * 0.028})`;
    if (this.mood === 'calm' && !this.passing && pulse % PULSES_TO_A_BLINK === 0) void this.show('blinking', 140);
  }

  override render(): TemplateResult {
    const mood = this.mood === 'fallen' ? this.mood : (this.passing ?? this.mood);
    return html`<div class="frame" .style=${vars({ size: this.scaled ? this.figure.size : 1 })}>
      <div class="shadow"></div>
      <div class="turned">
        <div class="posed ${mood}">
          <div class="breathing">${picture(figureMarkup(this.figure, mood, this.framing))}</div>
        </div>
      </div>
    </div>`;
  }
}

/** A small, still picture for a list. Set `--figure`. */
export function portraitOf(figure: Figure, mood: Mood = 'calm', framing: Framing = 'whole'): TemplateResult {
  return html`<dh-figure still .figure=${figure} .mood=${mood} .framing=${framing}></dh-figure>`;
}
