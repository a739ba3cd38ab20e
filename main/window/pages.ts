import fs from 'node:fs';
import path from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'dicehall';
/** Chromium's code for it. */
const FILE_NOT_FOUND = -6;
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const HOME_URL = `${devServer ?? `${SCHEME}://app`}/`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

export function isOwnPage(url: string): boolean {
  return url.startsWith(HOME_URL) || (devServer !== undefined && url.startsWith(HOME_URL.replace('http', 'ws')));
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(folder: string): void {
  // Not `protocol.handle`: it loads Node's whole fetch library, which adds an eighth to the start-up time.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    // The URL parser has already resolved dot segments, and escapes are left undecoded, so no path leaves the folder.
    const { pathname } = new URL(url);
    const file = path.join(folder, pathname === '/' ? 'index.html' : pathname);
    const mimeType = MEDIA_TYPES[path.extname(file)];
    if (!mimeType || !isOwnPage(url) || !fs.existsSync(file)) return respond({ error: FILE_NOT_FOUND });
    respond({
      data: fs.readFileSync(file),
      mimeType,
      charset: 'utf-8',
      headers: { 'content-security-policy': CONTENT_POLICY },
    });
  });
}
