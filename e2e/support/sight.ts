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

/** Where a screen has main actions, one of them is in view with nothing scrolled. */
export async function checkZoomed(hall: Hall, name: string) {
  const { page } = hall;
  await hall.resize(1240, 800, 2);
  const dialogs = page.locator('dh-dialog');
  const actions = ((await dialogs.count()) > 0 ? dialogs.last() : page.locator('main'))
    .locator('button.primary')
    .filter({ visible: true });
  const isInView = () =>
    actions.evaluateAll((buttons) => {
      const fits = (button: Element) => {
        let scrolled = 0;
        for (
          let node: Node | null = button;
          node;
          node = (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host ?? null
        )
          scrolled += (node as Element).scrollTop ?? 0;
        const { bottom, right } = button.getBoundingClientRect();
        return right <= innerWidth && bottom + scrolled <= innerHeight + 1;
      };
      return buttons.length === 0 || buttons.some(fits);
    });
  await expect
    .configure({ soft: true })
    .poll(isInView, { message: `${name}: the main action at 200% zoom`, timeout: 3000 })
    .toBe(true);
  await hall.resize(1240, 800);
}
