// Home waits for main to load its services, so the libraries that slow that most are given stand-ins.
import type { Plugin } from 'vite';

/** electron-store loads a schema validator and semver, for options that the settings do not use. */
const UNUSED = ['ajv/dist/2020.js', 'ajv-formats', 'semver'];
const NOTHING = '\0unused-by-settings';
/** marked builds all its patterns as it loads. The bundler runs a required module only when that line is reached. */
const LATE_MARKED = '\0marked-on-first-use';

const STAND_INS: Record<string, string> = {
  [NOTHING]: 'export default null; export const Ajv2020 = null;',
  [LATE_MARKED]: "export const Lexer = { lexInline: (text) => require('marked').Lexer.lexInline(text) };",
};

export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    enforce: 'pre',
    resolveId(name, importer) {
      if (UNUSED.includes(name) && importer?.includes('/node_modules/conf/')) return NOTHING;
      return name === 'marked' && importer !== LATE_MARKED ? LATE_MARKED : null;
    },
    load: (id) => (Object.hasOwn(STAND_INS, id) ? STAND_INS[id] : null),
  };
}
