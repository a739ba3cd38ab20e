// Drives the real GTK file dialogs with xdotool.
import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';

const xdotool = (...args: (string | number)[]) =>
  spawnSync('xdotool', args.map(String), { encoding: 'utf8', timeout: 20_000 }).stdout.trim();
const findWindow = (title: string) => xdotool('search', '--onlyvisible', '--name', `^${title}$`).split('\n')[0];

/** Types a path into the dialog with this title, and confirms it. */
export async function chooseInDialog(title: string, file: string, kind: 'open' | 'save') {
  await expect.poll(() => findWindow(title)).not.toBe('');
  const dialog = findWindow(title);
  await expect.poll(() => (xdotool('windowactivate', dialog), xdotool('getactivewindow'))).toBe(dialog);
  if (kind === 'open') xdotool('key', 'ctrl+l');
  xdotool('key', 'ctrl+a');
  xdotool('type', '--delay', 25, file);

  // Return does not confirm, and a click may only close the completion list, so click until the dialog goes.
  await expect
    .poll(
      () => {
        const size = /Geometry: (\d+)x(\d+)/.exec(xdotool('getwindowgeometry', dialog));
        if (size && findWindow(title))
          xdotool('mousemove', '--window', dialog, Number(size[1]) - 50, Number(size[2]) - 24, 'click', 1);
        return findWindow(title);
      },
      { intervals: [700] },
    )
    .toBe('');
}
