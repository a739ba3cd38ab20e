// What the tests and tours of team battles, replays and the Lab share.
import { expect, type Hall } from './app.ts';

/** For what waits on a search, or on the simulator loading. */
export const SLOW = { timeout: 90_000 };

/** Each set as in `Starmie, Surf, Recover`. */
export const team = (...sets: string[]) =>
  sets.map((set) => set.split(', ')).map(([species, ...moves]) => ({ species, moves }));

/** Alder's Starmie shows Surf, and on turn 2 loses by passing it over. */
export const BLUNDER_LOG = `|player|p1|Alder
|player|p2|Birch
|teamsize|p1|1
|teamsize|p2|2
|gen|1
|start
|switch|p1a: Starmie|Starmie|60/323
|switch|p2a: Golem|Golem|100/363
|turn|1
|move|p1a: Starmie|Surf|p2a: Golem
|-damage|p2a: Golem|0 fnt
|faint|p2a: Golem
|switch|p2a: Rhydon|Rhydon|413/413
|turn|2
|move|p1a: Starmie|Thunder Wave|p2a: Rhydon
|-immune|p2a: Rhydon
|move|p2a: Rhydon|Earthquake|p1a: Starmie
|-damage|p1a: Starmie|0 fnt
|faint|p1a: Starmie
|win|Birch
`;

/** The system's clipboard and focus settle in their own time, so it pastes until the text has reached the page. */
export async function paste({ app, page }: Hall, text: string) {
  await page.evaluate(`addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text')))`);
  await expect(async () => {
    await app.evaluate(({ BrowserWindow, clipboard }, copied) => {
      clipboard.writeText(copied);
      BrowserWindow.getAllWindows()[0].webContents.paste();
    }, text);
    await expect.poll(() => page.evaluate('window.pasted'), { timeout: 3000 }).toContain(text.slice(0, 12));
  }).toPass({ timeout: 30_000 });
}
