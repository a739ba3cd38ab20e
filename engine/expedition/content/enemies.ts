import { idsOf } from './effects.ts';
import { cast, hit, summon, sweep, type Enemy, type Move, type Phase } from './moves.ts';

const enemy = (name: string, hp: number, moves: Move[], traits: Phase['traits'] = {}): Enemy => ({
  name,
  hp,
  phases: [{ moves, traits }],
});
const boss = (name: string, hp: number, ...phases: Phase[]): Enemy => ({
  name,
  hp,
  phases: phases.map((phase) => ({ ...phase, traits: { leads: 1, ...phase.traits } })),
});
const WEAKEST = { aim: 'weakest' } as const;
const STRONGEST = { aim: 'strongest' } as const;

const TABLE = {
  goblin: enemy('Goblin', 11, [hit('Stab', 3), hit('Wild swing', 4)]),
  archer: enemy('Goblin archer', 8, [hit('Aimed shot', 3, WEAKEST), sweep('Volley', 1)]),
  wolf: enemy('Wolf', 12, [hit('Bite', 3)], { avenges: 3 }),
  shaman: enemy('Goblin shaman', 10, [hit('Healing chant', 2, { effect: 'heal', amount: 4 })]),
  shieldBearer: enemy('Shield-bearer', 14, [hit('Shove', 2), hit('Spear', 3)], { cover: 2 }),
  cutpurse: enemy('Cutpurse', 9, [hit('Nick', 3)], { steals: 1 }),
  boar: enemy('Boar', 19, [hit('Paw the ground', 1), hit('Charge', 9, { breaksAt: 8 })]),
  spider: enemy('Spider', 9, [hit('Fangs', 2, { effect: 'poison', amount: 2 }), hit('Web', 2, { effect: 'bind' })]),
  ogre: enemy('Ogre', 34, [hit('Club', 5), sweep('Ground slam', 4, { breaksAt: 12 })]),

  skeleton: enemy('Skeleton', 12, [hit('Rusty blade', 4)], { rises: 1 }),
  ghost: enemy('Ghost', 12, [hit('Cold touch', 4, { effect: 'pierce' }), sweep('Wail', 1)], { oddOnly: 1 }),
  bat: enemy('Vampire bat', 12, [hit('Drink', 4, { effect: 'drain' })]),
  necromancer: enemy('Necromancer', 17, [summon('Raise the dead', 'skeleton'), hit('Wither', 5), hit('Wither', 5)]),
  slime: enemy('Slime', 16, [hit('Engulf', 5)], { splits: 2 }),
  slimelet: enemy('Slimelet', 4, [hit('Splash', 2)]),
  witch: enemy(
    'Bog witch',
    15,
    [hit('Curse', 3, { effect: 'bind' }), hit('Blight', 3, { effect: 'poison', amount: 2 })],
    {
      hexes: 1,
    },
  ),
  graveKnight: enemy(
    'Grave knight',
    32,
    [hit('Greatsword', 7, STRONGEST), hit('Close ranks', 4, { effect: 'guard', amount: 5 })],
    {
      armour: 2,
    },
  ),

  imp: enemy('Powder imp', 12, [hit('Firecracker', 2, { times: 2 })], { bursts: 6 }),
  cultist: enemy('Cultist', 17, [cast('Dragon hymn', 'might', 2), hit('Dagger', 5)]),
  golem: enemy('Golem', 22, [hit('Stone fist', 6), hit('Avalanche', 11, { breaksAt: 8 })], { armour: 2 }),
  salamander: enemy('Salamander', 18, [hit('Scorch', 5), sweep('Heat wave', 2)], { thorns: 1 }),
  orc: enemy('Orc berserker', 24, [hit('Axe', 4)], { temper: 2 }),
  wisp: enemy('Wisp', 10, [hit('Spark', 5, WEAKEST)], { lowOnly: 1 }),
  troll: enemy('Troll', 46, [hit('Maul', 8, { effect: 'regrow', amount: 6 }), sweep('Boulder', 5, { breaksAt: 15 })]),

  goblinKing: boss(
    'The Goblin King',
    58,
    { moves: [hit('Sceptre', 5), summon('Guards!', 'goblin'), hit('Royal decree', 4, { effect: 'might', amount: 1 })] },
    {
      cry: 'The Goblin King leaps from his throne and snatches at your dice.',
      traits: { steals: 1 },
      moves: [hit('Tantrum', 4, { times: 2 }), hit('Throne toss', 12, { breaksAt: 12 })],
    },
  ),
  broodmother: boss(
    'The Broodmother',
    60,
    {
      moves: [
        hit('Great fangs', 4, { effect: 'poison', amount: 2 }),
        summon('Hatch', 'spider'),
        sweep('Web spray', 2, { effect: 'bind' }),
      ],
    },
    {
      cry: 'The Broodmother drops from her web, bristling.',
      traits: { temper: 1 },
      moves: [hit('Devour', 6, { effect: 'drain' }), hit('Pounce', 5, WEAKEST)],
    },
  ),
  lich: boss(
    'The Lich',
    76,
    {
      traits: { hexes: 1 },
      moves: [hit('Soul drain', 7, { effect: 'drain' }), summon('Rise!', 'skeleton'), sweep('Grave wind', 3)],
    },
    {
      cry: 'The Lich sheds its body. Only odd dice can touch it now.',
      traits: { oddOnly: 1 },
      moves: [hit('Death’s finger', 7, { effect: 'pierce' }), sweep('Doom', 6, { breaksAt: 12 })],
    },
  ),
  hydra: boss(
    'The Marsh Hydra',
    96,
    { moves: [hit('Two heads', 4, { times: 2 }), sweep('Foul breath', 2, { effect: 'poison', amount: 1 })] },
    {
      cry: 'A head falls, and two grow back.',
      moves: [hit('Three heads', 3, { times: 3, effect: 'regrow', amount: 4 }), sweep('Thrash', 3)],
    },
    {
      cry: 'Every head of the Hydra rears at once.',
      moves: [sweep('Feeding frenzy', 6, { breaksAt: 16 }), hit('Four heads', 3, { times: 4 })],
    },
  ),
  emberDragon: boss(
    'The Ember Dragon',
    118,
    { traits: { armour: 1 }, moves: [hit('Claws', 5, { times: 2 }), sweep('Tail sweep', 3)] },
    {
      cry: 'The dragon takes wing, and fire gathers in its throat.',
      moves: [sweep('Inferno', 8, { breaksAt: 20 }), hit('Dive', 11, STRONGEST)],
    },
    {
      cry: 'The dragon crashes down, its scales white with heat.',
      traits: { thorns: 1 },
      moves: [hit('Jaws', 12), sweep('Last fire', 5)],
    },
  ),
  stormDragon: boss(
    'The Storm Dragon',
    106,
    {
      traits: { steals: 1 },
      moves: [hit('Lightning', 8, { effect: 'pierce' }), summon('Call sparks', 'wisp'), sweep('Gale', 3)],
    },
    {
      cry: 'Clouds close around the dragon, and the dice crackle.',
      traits: { hexes: 1 },
      moves: [sweep('Thunderclap', 3, { effect: 'bind' }), hit('Skyfall', 18, { breaksAt: 18 })],
    },
    {
      cry: 'The storm breaks. Every blow now feeds the dragon’s rage.',
      traits: { temper: 1 },
      moves: [hit('Talons', 4, { times: 2 }), sweep('Tempest', 2)],
    },
  ),
};

export type EnemyId = keyof typeof TABLE;
export const ENEMIES: Record<EnemyId, Enemy> = TABLE;
export const ENEMY_IDS = idsOf(ENEMIES);
/** What an enemy that splits leaves behind. */
export const SPLINTER: EnemyId = 'slimelet';
