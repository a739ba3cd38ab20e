// Packages the built app: a .deb on Linux, and the configured installer on Windows and macOS.
import fs from 'node:fs';
import { build } from 'electron-builder';
import { collectCredits, formatNotices } from '../credits.ts';
import { buildDeb } from './deb.ts';
import { writeIcon } from './icons.ts';

const makesDeb = process.platform === 'linux' && !process.argv.includes('--appimage');

writeIcon('dist/icon.png', 1024);
fs.writeFileSync('dist/NOTICES.txt', formatNotices(collectCredits()));
await build({ dir: makesDeb, publish: 'never' });
if (makesDeb) {
  const unpacked = process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`;
  // Electron's sample app comes along with a runtime that is taken from a folder.
  fs.rmSync(`${unpacked}/resources/default_app.asar`, { force: true });
  console.log(`Wrote ${buildDeb(unpacked, 'dist')}`);
}
