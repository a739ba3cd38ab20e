// electron-store loads a schema validator and semver, for options that the settings do not use. They are a third of
// all that main would load at start-up.
import type { Plugin } from 'vite';

const UNUSED = ['ajv/dist/2020.js', 'ajv-formats', 'semver'];
const EMPTY = '\0unused-by-settings';

export function trimSettingsStore(): Plugin {
  return {
    name: 'trim-settings-store',
    enforce: 'pre',
    resolveId: (name, importer) => (UNUSED.includes(name) && importer?.includes('/node_modules/conf/') ? EMPTY : null),
    load: (id) => (id === EMPTY ? 'export default null; export const Ajv2020 = null;' : null),
  };
}
