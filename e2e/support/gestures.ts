// The second half of each gesture comes once `shown` says that the first has had its effect, which is when it does harm.
import type { Locator, Page } from '@playwright/test';

export async function hold(page: Page, key: string, shown: () => Promise<unknown>) {
  await page.keyboard.down(key);
  await page.keyboard.down(key);
  await shown();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

export async function doubleClick(control: Locator, shown: () => Promise<unknown>) {
  const { mouse } = control.page();
  await control.click();
  await shown();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}
