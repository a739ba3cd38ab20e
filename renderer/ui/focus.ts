import { ref, type RefDirective } from 'lit/directives/ref.js';
import type { DirectiveResult } from 'lit/directive.js';

const USABLE = ':is(button, input, select, textarea, summary, [tabindex]):not(:disabled)';

/** The first visible match, looking inside shadow roots too. */
export function findDeep(root: Element, selector: string): HTMLElement | undefined {
  for (const child of [...(root.shadowRoot?.children ?? []), ...root.children]) {
    if (child instanceof HTMLElement && child.matches(selector) && child.checkVisibility()) return child;
    const found = findDeep(child, selector);
    if (found) return found;
  }
  return undefined;
}

export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

const isLost = (): boolean => {
  const element = focusedElement();
  return element === document.body || Boolean(element?.matches(':disabled'));
};

function parentOf(element: Element): Element | null {
  const root = element.getRootNode();
  return element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
}

/** If an update took away what had focus, gives it to the main action or the first control nearby. */
export function rescueFocus(view: Element): void {
  if (!isLost()) return;
  const ancestors: Element[] = [];
  for (let element: Element | null = view; element; element = parentOf(element)) ancestors.push(element);
  // A task later, so that the new children have rendered.
  setTimeout(() => {
    for (const element of ancestors) {
      if (!isLost()) return;
      (findDeep(element, `.primary${USABLE}`) ?? findDeep(element, USABLE))?.focus({ preventScroll: true });
    }
  });
}

function focusSoon(element?: Element): void {
  if (element instanceof HTMLElement) queueMicrotask(() => element.focus());
}

/** Gives an element focus when it first appears. */
export function takeFocus(): DirectiveResult<typeof RefDirective> {
  return ref(focusSoon);
}
