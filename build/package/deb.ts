import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import manifest from '../../package.json' with { type: 'json' };
import { ICON_SVG, writeIcon } from './icons.ts';

const ICON_SIZES = [16, 32, 48, 64, 128, 256, 512];
const PROGRAM = 'usr/lib/dicehall';
/** The new names come first: on Ubuntu 24.04 `libasound2` alone can install another library. */
const DEPENDS = [
  'libc6 (>= 2.25)',
  ...['libgtk-3-0', 'libasound2', 'libcups2'].map((name) => `${name}t64 | ${name}`),
  'libnss3, libgbm1, libudev1, libxss1, libxtst6, libnotify4',
].join(', ');

/** Not text/plain, which some desktops would then open with Dicehall. `%F` still lists it under "Open with". */
const FILE_TYPES = [
  { extension: 'dicehall-match', comment: 'Dicehall match' },
  { extension: 'dicehall-backup', comment: 'Dicehall backup' },
];

const MIME_INFO = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${FILE_TYPES.map(({ extension, comment }) => `  <mime-type type="application/x-${extension}"><comment>${comment}</comment><icon name="dicehall"/><glob pattern="*.${extension}"/></mime-type>`).join('\n')}
</mime-info>
`;

/** What Electron's own binaries are, and cannot be otherwise. */
const LINTIAN_OVERRIDES = ['embedded-library', 'elevated-privileges', 'unstripped-binary-or-object']
  .map((tag) => `dicehall: ${tag}\n`)
  .join('');

const changelog = (): string => `dicehall (${manifest.version}) stable; urgency=medium

  * Dicehall ${manifest.version}.

 -- ${manifest.author} <>  ${new Date().toUTCString().replace('GMT', '+0000')}
`;

const copyright = (): string => `${fs.readFileSync('LICENSE', 'utf8')}
The notices of the packages, fonts and icons in it are in /${PROGRAM}/resources/NOTICES.txt, and those of Electron
and Chromium in LICENSE.electron.txt and LICENSES.chromium.html in /${PROGRAM}.
`;

const LAUNCHER = `#!/bin/sh
# Chromium refuses to start its sandbox as root.
if [ "$(id -u)" = 0 ]; then set -- --no-sandbox "$@"; fi
exec /${PROGRAM}/dicehall "$@"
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
MimeType=${FILE_TYPES.map(({ extension }) => `application/x-${extension};`).join('')}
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
 Five games that need no network, with exact odds, strong opponents and a
 review that tells luck from skill.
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
  fs.cpSync(unpacked, at(PROGRAM), { recursive: true, verbatimSymlinks: true });
  fs.writeFileSync(at('usr/bin/dicehall'), LAUNCHER, { mode: 0o755 });
  fs.writeFileSync(at('usr/share/applications/dicehall.desktop'), DESKTOP_ENTRY);
  fs.writeFileSync(at('usr/share/mime/packages/dicehall.xml'), MIME_INFO);
  fs.writeFileSync(at('usr/share/doc/dicehall/copyright'), copyright());
  fs.writeFileSync(at('usr/share/doc/dicehall/changelog.gz'), gzipSync(changelog(), { level: 9 }));
  fs.writeFileSync(at('usr/share/lintian/overrides/dicehall'), LINTIAN_OVERRIDES);
  fs.copyFileSync(ICON_SVG, at('usr/share/icons/hicolor/scalable/apps/dicehall.svg'));
  for (const size of ICON_SIZES) writeIcon(at(`usr/share/icons/hicolor/${size}x${size}/apps/dicehall.png`), size);
  const kilobytes = Number.parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }));
  fs.writeFileSync(at('DEBIAN/control'), control(architecture, kilobytes));
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', root]);
  execFileSync('find', [root, '-type', 'f', '-name', '*.so*', '-exec', 'chmod', '644', '{}', '+']);
  // Chromium needs its setuid helper wherever user namespaces are restricted.
  fs.chmodSync(at(`${PROGRAM}/chrome-sandbox`), 0o4755);

  const file = path.join(outFolder, `dicehall_${manifest.version}_${architecture}.deb`);
  execFileSync('dpkg-deb', ['-Zxz', '-z1', '--root-owner-group', '-b', root, file]);
  fs.rmSync(root, { recursive: true });
  return file;
}
