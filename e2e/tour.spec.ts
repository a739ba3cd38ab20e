// Each file in tours/ walks through some screens and stops at every state worth seeing.
// At a stop the tests check the page; `npm run screenshots` pictures it instead.
import { readdirSync, readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Hall, type Tour } from './support/app.ts';
import { checkForcedColours, checkZoomed } from './support/sight.ts';

const SHAPES = [
  { name: 'small', width: 900, height: 600, zoom: 1, themes: ['light', 'dark'] },
  { name: 'large', width: 1920, height: 1080, zoom: 1, themes: ['light', 'dark'] },
  { name: 'zoomed', width: 1240, height: 800, zoom: 2, themes: ['light', 'dark'] },
  { name: 'contrast', width: 1240, height: 800, zoom: 1, themes: ['dark'] },
  { name: 'usual', width: 1240, height: 800, zoom: 1, themes: ['light'] },
] as const;

async function picture(hall: Hall, name: string) {
  const wanted = process.env.SHAPES?.split(',');
  for (const shape of SHAPES.filter(({ name }) => wanted?.includes(name) ?? true)) {
    await hall.resize(shape.width, shape.height, shape.zoom);
    for (const theme of shape.themes) {
      await hall.page.emulateMedia({ colorScheme: theme, forcedColors: shape.name === 'contrast' ? 'active' : 'none' });
      await hall.shoot(`${name}.${shape.name}.${theme}`);
    }
  }
}

async function inspect(hall: Hall, name: string) {
  await expect
    .poll(() => hall.page.evaluate(() => document.activeElement?.tagName), `focus at ${name}`)
    .not.toBe('BODY');
  for (const theme of ['dark', 'light'] as const) {
    await hall.page.emulateMedia({ colorScheme: theme });
    const axe = new AxeBuilder({ page: hall.page }).setLegacyMode();
    // Only colour differs between the themes.
    const { violations } = await (
      theme === 'dark' ? axe.withRules(['color-contrast', 'link-in-text-block']) : axe
    ).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    expect.soft(found, `${name}, ${theme}`).toEqual([]);
  }
  await checkForcedColours(hall.page, name);
  await checkZoomed(hall, name);
}

test.use({ recordNetwork: true });

for (const file of readdirSync(new URL('tours', import.meta.url))) {
  const name = file.replace('.ts', '');
  test(`the ${name} tour is accessible and offline`, async ({ hall }, { project }) => {
    test.setTimeout(600_000);
    const requests: string[] = [];
    hall.page.on('request', (request) => /^(dicehall|data):/.test(request.url()) || requests.push(request.url()));
    const { default: tour } = (await import(`./tours/${file}`)) as { default: Tour };
    await tour(hall, (stop) => (project.name === 'screenshots' ? picture : inspect)(hall, `${name}-${stop}`));
    await hall.quit();
    // The log also has what no page asked for, such as a spelling dictionary.
    const { events } = JSON.parse(readFileSync(hall.netLog, 'utf8')) as {
      events: { params?: { url?: string; host?: string } }[];
    };
    expect([...requests, ...events.flatMap(({ params }) => params?.url ?? params?.host ?? [])]).toEqual([]);
  });
}
