import { capitalize } from '../../core/words.ts';
import { idsOf } from './effects.ts';
import { cast, hit, summon, sweep, type Enemy, type Move, type Phase } from './moves.ts';

const enemy = (name: string, hp: number, weight: number, moves: Move[], traits: Phase['traits'] = {}): Enemy => ({
  name,
  hp,
  weight,
  phases: [{ moves, traits }],
});
const elite = (name: string, hp: number, moves: Move[], traits: Phase['traits'] = {}): Enemy =>
  enemy(name, hp, 0, moves, { ...traits, elite: 1 });
const boss = (title: string, hp: number, ...phases: Phase[]): Enemy => ({
  name: capitalize(title),
  title,
  hp,
  weight: 0,
  phases: phases.map((phase) => ({ ...phase, traits: { leads: 1, ...phase.traits } })),
});
const WEAKEST = { aim: 'weakest' } as const;
const STRONGEST = { aim: 'strongest' } as const;

const BINDS = { effect: 'bound', amount: 1 } as const;

const TABLE = {
  goblin: enemy('Goblin', 11, 3, [hit('Stab', 3), hit('Wild swing', 4)]),
  archer: enemy('Goblin archer', 8, 3, [hit('Aimed shot', 3, WEAKEST), sweep('Volley', 1)]),
  wolf: enemy('Wolf', 12, 3, [hit('Bite', 3)], { avenges: 3 }),
  shaman: enemy('Goblin shaman', 10, 3, [hit('Healing chant', 2, { effect: 'heal', amount: 4 })]),
  shieldBearer: enemy('Shield-bearer', 14, 4, [hit('Shove', 2), hit('Spear', 3)], { cover: 2 }),
  cutpurse: enemy('Cutpurse', 9, 3, [hit('Nick', 3)], { steals: 1 }),
  boar: enemy('Boar', 19, 4, [hit('Paw the ground', 1), hit('Charge', 9, { breaksAt: 8 })]),
  spider: enemy('Spider', 9, 3, [hit('Fangs', 2, { effect: 'poison', amount: 2 }), hit('Web', 2, BINDS)]),
  fox: enemy('Fox', 7, 3, [hit('Snap', 3)], { nimble: 1 }),
  toadstool: enemy('Toadstool', 10, 3, [hit('Headbutt', 3), sweep('Puff', 1)], { spores: 2 }),
  magpie: enemy('Magpie', 10, 3, [hit('Peck', 2)], { covets: 1 }),
  sapling: enemy('Sapling', 15, 3, [hit('Lash', 2)], { grows: 2 }),
  direBear: elite('Dire bear', 36, [hit('Swipe', 3, { times: 2 }), hit('Crush', 7, STRONGEST)], { avenges: 3 }),
  ogre: elite('Ogre', 34, [hit('Club', 5), sweep('Ground slam', 4, { breaksAt: 12 })]),

  skeleton: enemy('Skeleton', 12, 3, [hit('Rusty blade', 4)], { rises: 1 }),
  ghost: enemy('Ghost', 12, 3, [hit('Cold touch', 4, { effect: 'pierce' }), sweep('Wail', 1)], { oddOnly: 1 }),
  bat: enemy('Vampire bat', 12, 3, [hit('Drink', 4, { effect: 'drain' })]),
  necromancer: enemy('Necromancer', 17, 4, [summon('Raise the dead', 'skeleton'), hit('Wither', 5), hit('Wither', 5)]),
  slime: enemy('Slime', 16, 4, [hit('Engulf', 5)], { splits: 2 }),
  slimelet: enemy('Slimelet', 4, 1, [hit('Splash', 2)]),
  witch: enemy('Bog witch', 15, 3, [hit('Curse', 3, BINDS), hit('Blight', 3, { effect: 'poison', amount: 2 })], {
    hexes: 1,
  }),
  rat: enemy('Plague rat', 9, 2, [
    hit('Gnaw', 2, { effect: 'poison', amount: 1 }),
    hit('Rummage', 3, { effect: 'pilfer' }),
  ]),
  snapper: enemy('Snapper', 12, 4, [hit('Snap', 4), hit('Lunge', 6)], { shell: 4 }),
  toad: enemy('Giant toad', 17, 3, [hit('Tongue', 4, WEAKEST)], { swallows: 1 }),
  mummy: enemy('Bog mummy', 16, 4, [hit('Throttle', 4)], { dulls: 1 }),
  scarecrow: enemy('Scarecrow', 13, 3, [hit('Sickle', 4)], { hushes: 1 }),
  banshee: enemy('Banshee', 12, 3, [hit('Sob', 2), sweep('Shriek', 3, { breaksAt: 6 })], { evenOnly: 1 }),
  vampire: elite('Vampire', 32, [hit('Kiss', 7, { effect: 'drain' }), sweep('Swarm', 3)], { nimble: 1 }),
  graveKnight: elite(
    'Grave knight',
    32,
    [hit('Greatsword', 7, STRONGEST), hit('Close ranks', 4, { effect: 'guard', amount: 5 })],
    {
      armour: 2,
    },
  ),

  imp: enemy('Powder imp', 12, 2, [hit('Firecracker', 2, { times: 2 })], { bursts: 6 }),
  cultist: enemy('Cultist', 17, 3, [cast('Dragon hymn', 'might', 2), hit('Dagger', 5)]),
  golem: enemy('Golem', 22, 4, [hit('Stone fist', 6), hit('Avalanche', 11, { breaksAt: 8 })], { armour: 2 }),
  salamander: enemy('Salamander', 18, 3, [hit('Scorch', 5), sweep('Heat wave', 2)], { thorns: 1 }),
  orc: enemy('Orc berserker', 24, 4, [hit('Axe', 4)], { temper: 2 }),
  wisp: enemy('Wisp', 10, 2, [hit('Spark', 5, WEAKEST)], { lowOnly: 1 }),
  hellhound: enemy('Hellhound', 16, 3, [hit('Fiery bite', 3, { effect: 'burn', amount: 1 })]),
  whelp: enemy('Whelp', 17, 3, [hit('Nip', 4), sweep('Hiccup', 1)], { grows: 1 }),
  kobold: enemy('Kobold bomber', 15, 3, [hit('Light the fuse', 1), sweep('Blast', 4, { effect: 'perish' })]),
  harpy: enemy('Harpy', 14, 3, [hit('Swoop', 5, WEAKEST), hit('Screech', 3, BINDS)], { highOnly: 1 }),
  mimic: enemy('Mimic', 21, 4, [hit('Chomp', 4)], { covets: 1, armour: 1 }),
  gargoyle: enemy('Gargoyle', 13, 4, [hit('Stone wings', 3, { effect: 'guard', amount: 3 }), hit('Drop', 6)], {
    shell: 5,
  }),
  minotaur: elite('Minotaur', 48, [hit('Gore', 8), hit('Stampede', 15, { breaksAt: 16 })], { temper: 1 }),
  troll: elite('Troll', 46, [hit('Maul', 8, { effect: 'regrow', amount: 6 }), sweep('Boulder', 5, { breaksAt: 15 })]),

  goblinKing: boss(
    'the Goblin King',
    58,
    { moves: [hit('Sceptre', 5), summon('Guards!', 'goblin'), hit('Royal decree', 4, { effect: 'might', amount: 1 })] },
    {
      cry: 'The Goblin King leaps from his throne and snatches at your dice.',
      traits: { steals: 1 },
      moves: [hit('Tantrum', 4, { times: 2 }), hit('Throne toss', 12, { breaksAt: 12 })],
    },
  ),
  broodmother: boss(
    'the Broodmother',
    60,
    {
      moves: [
        hit('Great fangs', 4, { effect: 'poison', amount: 2 }),
        summon('Hatch', 'spider'),
        sweep('Web spray', 2, BINDS),
      ],
    },
    {
      cry: 'The Broodmother drops from her web, bristling.',
      traits: { temper: 1 },
      moves: [hit('Devour', 6, { effect: 'drain' }), hit('Pounce', 5, WEAKEST)],
    },
  ),
  elderOak: boss(
    'the Elder Oak',
    64,
    { traits: { armour: 1 }, moves: [hit('Roots', 5, BINDS), summon('Take root', 'sapling'), sweep('Acorns', 2)] },
    {
      cry: 'The Elder Oak tears up its roots, and its leaves fall like knives.',
      traits: { thorns: 1 },
      moves: [sweep('Leaf storm', 2), hit('Timber', 12, { breaksAt: 12 })],
    },
  ),
  lich: boss(
    'the Lich',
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
    'the Marsh Hydra',
    96,
    { moves: [hit('Two heads', 4, { times: 2 }), sweep('Foul breath', 2, { effect: 'poison', amount: 1 })] },
    {
      cry: 'A head falls, and two grow back.',
      moves: [hit('Three heads', 3, { times: 3, effect: 'regrow', amount: 4 }), sweep('Thrash', 3)],
    },
    {
      cry: 'Every head of the Hydra rears at once.',
      moves: [hit('Four heads', 3, { times: 4 }), sweep('Feeding frenzy', 6, { breaksAt: 16 })],
    },
  ),
  fenHag: boss(
    'the Fen Hag',
    80,
    {
      traits: { dulls: 1 },
      moves: [hit('Ladle', 6, { effect: 'poison', amount: 2 }), summon('Here, my pretty', 'rat'), sweep('Fumes', 3)],
    },
    {
      cry: 'The cauldron boils over, and the Hag swells into something with a very long tongue.',
      traits: { swallows: 1 },
      moves: [hit('Gulp', 8, { effect: 'drain' }), sweep('Belly flop', 6, { breaksAt: 14 })],
    },
  ),
  emberDragon: boss(
    'the Ember Dragon',
    118,
    { traits: { armour: 1 }, moves: [hit('Claws', 5, { times: 2 }), sweep('Tail sweep', 3)] },
    {
      cry: 'The dragon takes wing, and fire gathers in its throat.',
      moves: [hit('Dive', 11, STRONGEST), sweep('Inferno', 8, { breaksAt: 20 })],
    },
    {
      cry: 'The dragon crashes down, its scales white with heat.',
      traits: { thorns: 1 },
      moves: [hit('Jaws', 12), sweep('Last fire', 5)],
    },
  ),
  stormDragon: boss(
    'the Storm Dragon',
    106,
    {
      traits: { steals: 1 },
      moves: [hit('Lightning', 8, { effect: 'pierce' }), summon('Call sparks', 'wisp'), sweep('Gale', 3)],
    },
    {
      cry: 'Clouds close around the dragon, and the dice crackle.',
      traits: { hexes: 1 },
      moves: [sweep('Thunderclap', 3, BINDS), hit('Skyfall', 18, { breaksAt: 18 })],
    },
    {
      cry: 'The storm breaks. Every blow now feeds the dragon’s rage.',
      traits: { temper: 1 },
      moves: [hit('Talons', 4, { times: 2 }), sweep('Tempest', 2)],
    },
  ),
  hoardDragon: boss(
    'the Hoard Dragon',
    108,
    { traits: { covets: 1 }, moves: [hit('Lazy claw', 7), summon('Heel!', 'hellhound')] },
    {
      cry: 'The dragon rears up, crusted with gems. No single blow bites deep.',
      traits: { shell: 8 },
      moves: [sweep('Hail of coins', 3), hit('Crushing weight', 15, { breaksAt: 18 })],
    },
    {
      cry: 'The hoard melts, and the dragon wears it like a coat of fire.',
      traits: { steals: 1 },
      moves: [sweep('Molten gold', 3, { effect: 'burn', amount: 1 }), hit('Jaws', 11)],
    },
  ),
};

export type EnemyId = keyof typeof TABLE;
export const ENEMIES: Record<EnemyId, Enemy> = TABLE;
export const ENEMY_IDS = idsOf(ENEMIES);
/** What an enemy that splits leaves behind. */
export const SPLINTER: EnemyId = 'slimelet';
