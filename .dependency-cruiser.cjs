const TESTS = '(\\.test|/testing)\\.ts$';
/** The only way from shared code to a game. */
const LISTS = '^(main|preload|renderer)/games/(index|menus)\\.ts$';
/** They hold no rule and import nothing. */
const FOR_SCREENS = '^engine/core/(words|seats|sides)\\.ts$';
/** Each of main's parts imports only those before it. */
const MAIN_LAYERS =
  'desktop storage ipc files analysis context settings backup matches players history shared games'.split(' ');
const values = { dependencyTypesNot: ['type-only'] };

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    {
      name: 'shared-code-names-no-game',
      from: { path: '^(main|preload|renderer)/(?!games/)', pathNot: TESTS },
      to: { path: '^(engine/(?!core/)[^/]+|(main|preload|renderer)/games)/', pathNot: LISTS },
    },
    {
      name: 'engine-stands-alone',
      from: { path: '^engine' },
      to: { path: '^(cast|main|preload|renderer|build)|/electron' },
    },
    { name: 'cast-stands-alone', from: { path: '^cast', pathNot: TESTS }, to: { pathNot: '^cast' } },
    { name: 'engine-has-no-node', from: { path: '^engine', pathNot: TESTS }, to: { dependencyTypes: ['core'] } },
    { name: 'core-knows-no-game', from: { path: '^engine/core', pathNot: TESTS }, to: { path: '^engine/(?!core)' } },
    ...MAIN_LAYERS.slice(0, -1).map((layer, place) => ({
      name: 'main-is-layered',
      from: { path: `^main/${layer}[/.]`, pathNot: TESTS },
      to: { path: `^main/(${MAIN_LAYERS.slice(place + 1).join('|')})[/.]` },
    })),
    { name: 'main-has-no-screens', from: { path: '^main' }, to: { path: '^(renderer|build)' } },
    { name: 'main-takes-types-from-preload', from: { path: '^main' }, to: { path: '^preload', ...values } },
    {
      name: 'preload-takes-only-types',
      from: { path: '^preload' },
      to: { path: '^(engine|main|renderer)', ...values },
    },
    {
      name: 'renderer-takes-only-types',
      from: { path: '^renderer', pathNot: TESTS },
      to: { path: '^(engine|main|preload)|/electron', pathNot: FOR_SCREENS, ...values },
    },
    { name: 'renderer-has-no-node', from: { path: '^renderer', pathNot: TESTS }, to: { dependencyTypes: ['core'] } },
    { name: 'ui-knows-no-game', from: { path: '^renderer/ui' }, to: { path: '^renderer/(games|shell)' } },
    { name: 'source-uses-no-test', from: { pathNot: TESTS }, to: { path: TESTS } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
