import { createRequire } from 'node:module';

/** Outside Electron, its package exports the path of the runtime. */
export const electronPath = createRequire(import.meta.url)('electron') as string;

/** Chromium refuses to start its sandbox as root. */
export const sandboxFlags: string[] = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
