// Whatever has a `data-tip` explains itself on hover or focus, along with each word of the rules in it.
import { css, html, render, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { capitalize } from '../../../engine/core/words.ts';
import { whileConnected } from '../../ui/store.ts';
import { loadRulebook, rulebook } from './rulebook.ts';

const DELAY_MS = 280;
const MARGIN = 8;

export const tipStyles = css`
  .tip {
    position: fixed;
    inset: auto;
    width: max-content;
    max-width: 19rem;
    margin: 0;
    padding: 8px 11px;
    border: 1px solid #8a7a5e;
    border-radius: 10px;
    background: #1f1a15;
    color: #f6eedd;
    box-shadow: var(--shadow-l);
    font: 450 var(--text-s) / 1.35 var(--font-body);
    white-space: pre-line;
    pointer-events: none;
  }
  .tip p + p {
    margin-top: 6px;
    color: #d8ccb6;
  }
  .tip b {
    color: var(--gold);
  }
  .term {
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
`;

const glossary = (): { label: string; text: string }[] => rulebook.value?.glossary ?? [];
const pattern = (labels: string[]): RegExp => new RegExp(`\\b(${labels.join('|')})\\b`, 'i');

/** A text with the words of the rules underlined. */
export function withTerms(text: string): unknown {
  if (glossary().length === 0) return text;
  const parts = text.split(pattern(glossary().map(({ label }) => label)));
  return parts.map((part, index) => (index % 2 ? html`<span class="term">${part}</span>` : part));
}

/** `data-terms` holds more text whose words are to be explained, but which is on the screen already. */
function contentOf({ dataset: { tip = '', terms = '' } }: HTMLElement): TemplateResult[] {
  const used = glossary().filter(({ label }) => pattern([label]).test(`${tip} ${terms}`));
  return [
    ...(tip ? [html`<p>${tip}</p>`] : []),
    ...used.map(({ label, text }) => html`<p><b>${capitalize(label)}.</b> ${text}</p>`),
  ];
}

function place(bubble: HTMLElement, anchor: DOMRect): void {
  const { width, height } = bubble.getBoundingClientRect();
  const above = anchor.top - height - MARGIN;
  const top = above > 0 ? above : Math.min(anchor.bottom + MARGIN, innerHeight - height);
  const left = Math.min(anchor.left + anchor.width / 2 - width / 2, innerWidth - width - MARGIN);
  Object.assign(bubble.style, { top: `${Math.max(0, top)}px`, left: `${Math.max(MARGIN, left)}px` });
}

export function useTips(host: ReactiveControllerHost & HTMLElement): void {
  const bubble = Object.assign(document.createElement('div'), { className: 'tip', popover: 'manual', role: 'tooltip' });
  let timer: number | undefined;
  let shownFor: HTMLElement | null = null;
  const hide = (): void => {
    clearTimeout(timer);
    if (shownFor) shownFor.ariaDescribedByElements = null;
    shownFor = null;
    bubble.remove();
  };
  const show = ({ target, type }: Event): void => {
    const anchor = (target as Element).closest<HTMLElement>('[data-tip], [data-terms]');
    if (anchor === shownFor) return;
    hide();
    if (!anchor || (type === 'focusin' && !anchor.matches(':focus-visible'))) return;
    shownFor = anchor;
    timer = window.setTimeout(() => {
      const content = contentOf(anchor);
      if (content.length === 0 || !anchor.isConnected) return;
      render(content, bubble);
      host.shadowRoot?.append(bubble);
      bubble.showPopover();
      anchor.ariaDescribedByElements = [bubble];
      place(bubble, anchor.getBoundingClientRect());
    }, DELAY_MS);
  };
  rulebook.watch(host);
  whileConnected(host, () => {
    const listening = new AbortController();
    const { signal } = listening;
    void loadRulebook();
    // A new scene can put anything under a resting pointer, so a tip waits for it to move.
    const showOnMove = (): void => {
      host.shadowRoot?.addEventListener('pointermove', show, { signal, once: true });
    };
    host.shadowRoot?.addEventListener('pointerover', showOnMove, { signal });
    host.shadowRoot?.addEventListener('focusin', show, { signal });
    for (const type of ['pointerleave', 'pointerdown', 'keydown', 'focusout'])
      host.addEventListener(type, hide, { signal });
    return () => {
      hide();
      listening.abort();
    };
  });
}
