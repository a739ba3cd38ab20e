// Checks that a screen can be used in forced colours, and at 200% zoom.
import type { Page } from '@playwright/test';
import { expect, type Hall } from './app.ts';

/** Forced colours paint every background as the page's own, which hides whatever is only a background. */
export async function checkForcedColours(page: Page, name: string) {
  await page.emulateMedia({ forcedColors: 'active' });
  const vanished = await page.locator('.pip, .track > .fill, .option:has(:checked)').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { forcedColorAdjust, borderTopWidth, outlineStyle } = getComputedStyle(element);
        return forcedColorAdjust !== 'none' && Number.parseFloat(borderTopWidth) < 3 && outlineStyle === 'none';
      })
      .map(({ className }) => className),
  );
  expect.soft(vanished, `${name}, in forced colours`).toEqual([]);
  await page.emulateMedia({ forcedColors: 'none' });
}

/** Runs in the page. For each button, whether it is whole and in view with nothing scrolled. */
function inView(buttons: Element[]) {
  return buttons.map((button) => {
    const box = button.getBoundingClientRect();
    let scrolled = 0;
    let isClipped = false;
    for (
      let node: Node | null = button;
      node;
      node = (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host ?? null
    ) {
      if (!(node instanceof HTMLElement)) continue;
      scrolled += node.scrollTop;
      const frame = node.getBoundingClientRect();
      const sticksOut = box.bottom + scrolled > frame.bottom + 1 || box.right > frame.right + 1;
      isClipped ||= sticksOut && getComputedStyle(node).overflowY !== 'visible';
      // Nothing outside a dialog can clip it, and what sticks to the window's edge is there however far it is scrolled.
      if (node instanceof HTMLDialogElement) break;
      if (getComputedStyle(node).position === 'sticky') scrolled = -Infinity;
    }
    return !isClipped && box.right <= innerWidth && box.bottom + Math.max(0, scrolled) <= innerHeight + 1;
  });
}

/**
 * At 200% zoom, one of a screen's main actions is in view with nothing scrolled. In a match all of them are, even in the
 * smallest window.
 */
export async function checkZoomed(hall: Hall, name: string) {
  const { page } = hall;
  const dialogs = page.locator('dh-dialog');
  const hasDialog = (await dialogs.count()) > 0;
  const isMatch = !hasDialog && (await page.locator('dh-match .main-actions').count()) > 0;
  await (isMatch ? hall.resize(900, 600, 2) : hall.resize(1240, 800, 2));
  const actions = (hasDialog ? dialogs.last() : page.locator('main'))
    .locator(isMatch ? '.main-actions button' : 'button.primary')
    .filter({ visible: true });
  const passes = async () => {
    const seen = await actions.evaluateAll(inView);
    return seen.length === 0 || (isMatch ? seen.every(Boolean) : seen.some(Boolean));
  };
  await expect
    .configure({ soft: true })
    .poll(passes, { message: `${name}: the main action at 200% zoom`, timeout: 3000 })
    .toBe(true);
  await hall.resize(1240, 800);
}
