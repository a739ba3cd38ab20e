// One press is one action. These listeners run before any control's own, so no screen need think of it.

const DOUBLE_CLICK_MS = 500;
let lastClickAt = 0;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const passes = (event: Event, selector: string): boolean =>
  event.composedPath().some((target) => target instanceof Element && target.matches(selector));

addEventListener(
  'keydown',
  (event) => {
    if (!event.repeat || passes(event, '[data-repeats], textarea')) return;
    // Held down, these would go on to press whatever takes the focus next.
    if (event.key === 'Enter' || event.key === 'Escape') swallow(event);
    if (event.key === ' ' && !passes(event, 'input[type=text], input[type=search]')) swallow(event);
  },
  { capture: true },
);

addEventListener(
  'click',
  (event) => {
    // Someone who goes on clicking means it, and gets an action each half second.
    const isEcho =
      event.detail === 2 ||
      (event.detail > 2 && event.timeStamp > lastClickAt && event.timeStamp - lastClickAt < DOUBLE_CLICK_MS);
    if (isEcho && !passes(event, '[data-repeats]')) swallow(event);
    else lastClickAt = event.timeStamp;
  },
  { capture: true },
);
