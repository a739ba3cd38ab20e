// The expedition's enemies. A boss has a figure for each of its phases.
import { varied, type Figure } from '../figure.ts';
import { BESTIARY } from './bestiary.ts';
import { beast, beastFolk, dragon, flier, goblin, oddity, person, skeleton, spider } from './kinds.ts';

const { bat, boar, cultist, gargoyle, golem, harpy, mimic, minotaur, ogre, orc, slime, troll, vampire, witch, wolf } =
  BESTIARY;

const ENEMIES = {
  ...{ bat, boar, cultist, gargoyle, harpy, mimic, minotaur, ogre, orc, slime, troll, vampire, witch, wolf },
  goblin: BESTIARY.goblin,
  spider: BESTIARY.spider,
  skeleton: BESTIARY.skeleton,
  ghost: BESTIARY.ghost,
  archer: goblin('#a5c95f', { hat: 'cap', weapon: 'bow', back: 'quiver', torso: 'tunic' }, { cloth: '#4f8a55' }),
  shaman: goblin(
    '#7fbf7a',
    { hat: 'feathers', weapon: 'totem', marks: 'paint', eye: 'slit' },
    { cloth: '#9160cc', trim: '#f0704a' },
  ),
  shieldBearer: goblin(
    '#86b852',
    { body: 'stout', hat: 'pot', weapon: 'spear', guard: 'tower', torso: 'armour', mouth: 'tusks' },
    { cloth: '#b8402f' },
    1,
  ),
  cutpurse: goblin('#9fc46a', { hat: 'hood', weapon: 'die', back: 'pack', torso: 'leathers' }, { cloth: '#5f5a78' }),
  fox: beast(
    '#ec8338',
    { head: 'wolf', tail: 'bushy', eye: 'sleepy', brow: undefined, mouth: 'smile' },
    { belly: '#fff6e2' },
    0.85,
  ),
  toadstool: goblin(
    '#f7e6c8',
    { hat: 'toadstool', ears: undefined, nose: undefined, torso: 'bare', mouth: 'round', eye: 'bright' },
    { cloth: '#e2504a' },
  ),
  magpie: flier('#4d4a66', { head: 'magpie', back: 'feathers' }, { hair: '#4f6fb0', belly: '#fff' }),
  sapling: varied(BESTIARY.tree, {
    parts: { eye: 'wide' },
    paints: { skin: '#c49a68', hair: '#93cf68', trim: '#f7b8d4' },
    size: 0.8,
  }),
  direBear: beast(
    '#7d5238',
    { head: 'bear', back: 'spines', eye: 'slit', mouth: 'grin' },
    { trim: '#553624', glow: '#ff8a6a' },
    1.45,
  ),

  necromancer: person(
    '#cfd6d0',
    { torso: 'coat', hat: 'hood', beard: 'goat', weapon: 'totem', eye: 'slit' },
    { cloth: '#4d4763', sleeve: '#4d4763', hair: '#e4e2ea', glow: '#9ff0a0', trim: '#8fc98f' },
  ),
  slimelet: varied(slime, { parts: { mouth: 'round' }, paints: { skin: '#a8e6a0' }, size: 0.55 }),
  graveKnight: varied(BESTIARY.knight, {
    parts: { horns: 'bull' },
    paints: { metal: '#7f9494', cloth: '#4f7a6a', trim: '#5d4785', glow: '#9ff0c8' },
    size: 1.35,
  }),
  rat: beastFolk(
    '#9aa08a',
    { body: 'short', head: 'rat', tail: 'thin', torso: 'rags', weapon: 'potion', mouth: 'smile' },
    { cloth: '#7c6a8f' },
    0.85,
  ),
  snapper: beast('#8fb06a', { body: 'turtle' }, { trim: '#5f8a5a' }),
  toad: oddity('#9ab552', { body: 'toad', eye: 'sleepy', brow: undefined, mouth: 'tongue' }),
  mummy: varied(BESTIARY.mummy, { paints: { skin: '#b8966a' } }),
  scarecrow: person(
    '#dfc08a',
    {
      hat: 'pointed',
      hair: 'spiky',
      ears: undefined,
      nose: undefined,
      mouth: 'stitched',
      torso: 'rags',
      eye: 'slit',
      brow: undefined,
      weapon: 'trident',
    },
    { cloth: '#8a6a4a', sleeve: '#b8563f', hair: '#f3cf6b', glow: '#ffa04a' },
  ),
  banshee: person(
    '#c8f0dc',
    { body: 'floating', hair: 'long', torso: 'rags', mouth: 'shout', nose: undefined, ears: undefined },
    { cloth: '#7fcfb0', hair: '#f0fff6' },
  ),

  imp: varied(BESTIARY.imp, { parts: { weapon: 'flame' } }),
  golem: varied(golem, { parts: { marks: 'cracks' }, paints: { skin: '#7f7684', glow: '#ff9a4a' } }),
  salamander: beast('#f0804a', { head: 'lizard', tail: 'thick', back: 'flames', eye: 'slit' }, { trim: '#f2c14e' }),
  wisp: oddity('#6fc8f5', { body: 'flame', eye: 'bright', mouth: 'smile' }, {}, 0.8),
  hellhound: beast(
    '#5a4d63',
    { head: 'wolf', tail: 'barbed', back: 'flames', eye: 'slit', mouth: 'grin' },
    { glow: '#ff8a3a', trim: '#ff8a3a' },
    1.05,
  ),
  whelp: dragon('#f09a5a', { eye: 'bright', brow: undefined }, { trim: '#f2c14e' }, 0.8),
  kobold: beastFolk(
    '#d9604f',
    { body: 'short', head: 'lizard', tail: 'thick', weapon: 'bomb', mouth: 'grin' },
    {},
    0.85,
  ),
} satisfies Record<string, Figure>;

const BOSS_SIZE = 1.8;

/** Each phase changes the one before. */
function phases(first: Figure, ...changes: Partial<Figure>[]): Figure[] {
  const start = { ...first, size: BOSS_SIZE };
  return [start, ...changes.map((_change, index) => changes.slice(0, index + 1).reduce(varied, start))];
}

const BOSSES = {
  goblinKing: phases(
    goblin(
      '#86b852',
      { body: 'stout', hat: 'crown', torso: 'coat', back: 'throne', weapon: 'sceptre' },
      { cloth: '#7a4fb0', sleeve: '#7a4fb0' },
    ),
    {
      parts: { back: 'cape', weapon: 'die', eye: 'slit', mouth: 'tusks' },
      paints: { trim: '#e2504a', glow: '#ff8a6a' },
    },
  ),
  broodmother: phases(
    spider('#a8568f', { aura: 'web', hat: 'tiara', eye: 'sleepy', brow: 'lashes' }, { trim: '#f2c14e' }),
    {
      parts: { aura: undefined, back: 'spines', eye: 'slit', brow: 'cross', mouth: 'grin' },
      paints: { skin: '#8a3a6a', glow: '#ff7a6a' },
    },
  ),
  elderOak: phases(
    varied(BESTIARY.tree, { parts: { eye: 'sleepy' }, paints: { skin: '#8f6644', hair: '#3f8f55', trim: '#d9a04a' } }),
    {
      parts: { body: 'bare-tree', eye: 'slit', mouth: 'grin' },
      paints: { glow: '#ff9a3a' },
    },
  ),
  lich: phases(
    skeleton(
      '#f7eed8',
      { torso: 'coat', hat: 'crown', back: 'collar', weapon: 'staff' },
      { cloth: '#4d3f7a', sleeve: '#4d3f7a', trim: '#7a5fb8', glow: '#8ff0b0' },
    ),
    {
      parts: { body: 'floating', torso: 'ribs', back: undefined, weapon: 'flame', aura: 'spirits' },
      paints: { bone: '#d5fbe8', cloth: '#7fcfb0', sleeve: '#d5fbe8', skin: '#d5fbe8' },
    },
  ),
  hydra: phases(
    varied(BESTIARY.hydra, { parts: { body: 'two-headed' } }),
    { parts: { body: 'three-headed' } },
    { parts: { body: 'four-headed', mouth: 'grin' }, paints: { trim: '#e2504a', glow: '#ff8a6a' } },
  ),
  fenHag: phases(
    varied(witch, {
      parts: { body: 'brewing', weapon: 'ladle', eye: 'slit' },
      paints: { cloth: '#3f6a5f', sleeve: '#3f6a5f', glow: '#a8f06a' },
    }),
    {
      parts: { body: 'boiling', aura: 'spirits' },
    },
  ),
  emberDragon: phases(
    BESTIARY.dragon,
    { parts: { body: 'flying', mouth: 'grin' } },
    { parts: { body: 'dragon', aura: 'fire' }, paints: { skin: '#ffd9b0', trim: '#f0604a', glow: '#ff8a3a' } },
  ),
  stormDragon: phases(
    dragon('#5f7fd6', {}, { trim: '#9fd8f5', belly: '#e4ecff' }),
    { parts: { body: 'flying', aura: 'clouds' } },
    { parts: { aura: 'storm', mouth: 'grin' }, paints: { skin: '#4d4a9a', trim: '#ffe766' } },
  ),
  hoardDragon: phases(
    dragon('#d9a033', { aura: 'coins', eye: 'sleepy', brow: undefined }, { trim: '#b8563f' }),
    { parts: { eye: 'slit', brow: 'cross', back: 'spines', hat: 'crown', marks: 'gems' }, paints: { trim: '#5fc8d9' } },
    {
      parts: { body: 'flying', aura: 'fire', hat: undefined, mouth: 'grin' },
      paints: { skin: '#ffc83a', trim: '#f0604a', glow: '#ff8a3a' },
    },
  ),
} satisfies Record<string, Figure[]>;

export type ExpeditionEnemy = keyof typeof ENEMIES | keyof typeof BOSSES;

/** By phase, which for all but a boss is one. */
export const EXPEDITION_ENEMIES = {
  ...Object.fromEntries(Object.entries(ENEMIES).map(([id, figure]) => [id, [figure]])),
  ...BOSSES,
} as Record<ExpeditionEnemy, Figure[]>;

export function enemyFigure(enemy: ExpeditionEnemy, phase = 0): Figure {
  const figures = EXPEDITION_ENEMIES[enemy];
  return figures[Math.min(phase, figures.length - 1)];
}
