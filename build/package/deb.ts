import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { ICON_SVG, writeIcon } from './icons.ts';

const ICON_SIZES = [16, 32, 48, 64, 128, 256, 512];
const DEPENDS =
  'libgtk-3-0 | libgtk-3-0t64, libnss3, libasound2 | libasound2t64, libgbm1, libxss1, libxtst6, libnotify4';

const LAUNCHER = `#!/bin/sh
# Chromium refuses to start its sandbox as root.
if [ "$(id -u)" = 0 ]; then set -- --no-sandbox "$@"; fi
exec /opt/Dicehall/dicehall "$@"
`;

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=Dicehall
Comment=${manifest.description}
Exec=dicehall %F
Icon=dicehall
Terminal=false
Categories=Game;BoardGame;
Keywords=dice;party;duel;pig;pet;
StartupWMClass=Dicehall
`;

function control(architecture: string, kilobytes: number): string {
  return `Package: dicehall
Version: ${manifest.version}
Architecture: ${architecture}
Maintainer: ${manifest.author}
Installed-Size: ${kilobytes}
Depends: ${DEPENDS}
Section: games
Priority: optional
Description: Offline tabletop games with exact odds
 ${manifest.description}.
`;
}

/** Wraps the unpacked app in a Debian package, and gives its path. electron-builder's own way needs a download. */
export function buildDeb(unpacked: string, outFolder: string): string {
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
  const root = path.join(outFolder, 'deb-root');
  const at = (file: string): string => {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    return path.join(root, file);
  };

  fs.rmSync(root, { recursive: true, force: true });
  fs.cpSync(unpacked, at('opt/Dicehall'), { recursive: true, verbatimSymlinks: true });
  fs.writeFileSync(at('usr/bin/dicehall'), LAUNCHER, { mode: 0o755 });
  fs.writeFileSync(at('usr/share/applications/dicehall.desktop'), DESKTOP_ENTRY);
  fs.copyFileSync(ICON_SVG, at('usr/share/icons/hicolor/scalable/apps/dicehall.svg'));
  for (const size of ICON_SIZES) writeIcon(at(`usr/share/icons/hicolor/${size}x${size}/apps/dicehall.png`), size);
  const kilobytes = Number.parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }));
  fs.writeFileSync(at('DEBIAN/control'), control(architecture, kilobytes));
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', root]);
  // Chromium needs its setuid helper wherever user namespaces are restricted.
  fs.chmodSync(at('opt/Dicehall/chrome-sandbox'), 0o4755);

  const file = path.join(outFolder, `dicehall_${manifest.version}_${architecture}.deb`);
  execFileSync('dpkg-deb', ['-Zzstd', '--root-owner-group', '-b', root, file]);
  fs.rmSync(root, { recursive: true });
  return file;
}
