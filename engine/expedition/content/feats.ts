// What a player can achieve, and what each feat adds to their later roads.
import type { FightRecord, Run } from '../model.ts';
import type { AbilityId } from './abilities.ts';
import type { EnemyId } from './enemies.ts';
import { idsOf } from './effects.ts';
import { RELICS, type RelicId } from './relics.ts';

export type Unlock =
  { kind: 'ability'; id: AbilityId } | { kind: 'relic'; id: RelicId } | { kind: 'enemy'; id: EnemyId };

interface Feat {
  name: string;
  text: string;
  unlocks: Unlock;
  /** `won` are the fights that the player won themselves. */
  isDone(run: Run, won: FightRecord[]): boolean;
}
type Test = Feat['isDone'];

const ability = (id: AbilityId): Unlock => ({ kind: 'ability', id });
const relic = (id: RelicId): Unlock => ({ kind: 'relic', id });
const enemy = (id: EnemyId): Unlock => ({ kind: 'enemy', id });
const feat = (name: string, text: string, unlocks: Unlock, isDone: Test): Feat => ({ name, text, unlocks, isDone });

const wins =
  (test: (fight: FightRecord) => boolean, times = 1): Test =>
  (_run, won) =>
    won.filter(test).length >= times;
const beatsBoss = (region: number): Test => wins((fight) => fight.kind === 'boss' && fight.region === region);
const beats = (foe: EnemyId): Test => wins(({ enemies }) => enemies.includes(foe));
const isWon = ({ scene }: Run): boolean => scene.type === 'end' && scene.won;
const winsTier =
  (tier: number): Test =>
  (run) =>
    isWon(run) && run.tier >= tier;
const winsWith =
  (kind: string): Test =>
  (run, won) =>
    winsTier(2)(run, won) && run.party.heroes.some((hero) => hero.class === kind);
const isUnhurt = ({ before, health }: FightRecord): boolean => health >= before;

const TABLE = {
  firstSteps: feat(
    'First steps',
    'Win three fights in one run.',
    enemy('fox'),
    wins(() => true, 3),
  ),
  giantKiller: feat(
    'Giant killer',
    'Win an elite fight.',
    enemy('direBear'),
    wins(({ kind }) => kind === 'elite'),
  ),
  outOfTheWoods: feat('Out of the woods', 'Beat the boss of Thornwood.', enemy('elderOak'), beatsBoss(0)),
  dryLand: feat('Dry land', 'Beat the boss of the Barrow Fens.', enemy('fenHag'), beatsBoss(1)),
  dragonslayer: feat('Slayer', 'Win a run.', enemy('hoardDragon'), winsTier(1)),
  nestEgg: feat('Nest egg', 'End a run with 200 gold.', enemy('magpie'), ({ party }) => party.pack.gold >= 200),
  heavyBlow: feat(
    'Heavy blow',
    'Deal 25 damage with one placing.',
    enemy('snapper'),
    wins(({ hardest }) => hardest >= 25),
  ),
  noStragglers: feat(
    'No stragglers',
    'Win twelve fights in one run with nobody fleeing.',
    enemy('scarecrow'),
    wins(({ fled }) => !fled, 12),
  ),
  bigGame: feat(
    'Big game',
    'Win five elite fights in one run.',
    enemy('vampire'),
    wins(({ kind }) => kind === 'elite', 5),
  ),
  collector: feat('Collector', 'Hold twelve relics.', enemy('mimic'), ({ party }) => party.relics.length >= 12),
  pathfinder: feat('Pathfinder', 'Win at tier 2.', enemy('whelp'), winsTier(2)),
  delver: feat('Delver', 'Win at tier 3.', enemy('minotaur'), winsTier(3)),

  shieldArm: feat('Shield arm', 'Win at tier 2 or higher with a fighter.', ability('intercept'), winsWith('fighter')),
  wildHeart: feat('Wild heart', 'Win at tier 2 or higher with a barbarian.', ability('roar'), winsWith('barbarian')),
  lightFeet: feat('Light feet', 'Win at tier 2 or higher with a rogue.', ability('tumble'), winsWith('rogue')),
  keptFaith: feat('Kept faith', 'Win at tier 2 or higher with a cleric.', ability('ward'), winsWith('cleric')),
  fieldStudy: feat('Field study', 'Win at tier 2 or higher with a wizard.', ability('barrier'), winsWith('wizard')),
  brightSpark: feat(
    'Bright spark',
    'Win at tier 2 or higher with a sorcerer.',
    ability('ignite'),
    winsWith('sorcerer'),
  ),

  untouched: feat(
    'Untouched',
    'Beat a boss with as much health as you began the fight with.',
    relic('foxTail'),
    wins((fight) => fight.kind === 'boss' && isUnhurt(fight)),
  ),
  swift: feat(
    'Swift',
    'Win an elite fight in two rounds.',
    relic('smokeBomb'),
    wins(({ kind, rounds }) => kind === 'elite' && rounds <= 2),
  ),
  playingWithFire: feat('Playing with fire', 'Beat a hellhound.', relic('tinderbox'), beats('hellhound')),
  embers: feat('Embers', 'Beat the Ember Dragon.', relic('bellows'), beats('emberDragon')),
  ownLuck: feat(
    'Your own luck',
    'Hold two relics that change the dice.',
    relic('goldLeaf'),
    ({ party }) => party.relics.filter((id) => RELICS[id].source === 'dice').length >= 2,
  ),
  scholar: feat(
    'Well drilled',
    'Train eight abilities in one run.',
    relic('skeletonKey'),
    ({ party }) => party.heroes.flatMap(({ ways }) => Object.keys(ways)).length >= 8,
  ),
  lastStand: feat(
    'Last stand',
    'Win a fight with one hero standing.',
    relic('phoenixFeather'),
    wins(({ standing }) => standing === 1),
  ),
  avalanche: feat(
    'Avalanche',
    'Deal 50 damage with one placing.',
    relic('scythe'),
    wins(({ hardest }) => hardest >= 50),
  ),
  earlyBird: feat(
    'Early bird',
    'Beat a boss on a daily road.',
    relic('sandman'),
    (run, won) => run.daily !== null && won.some(({ kind }) => kind === 'boss'),
  ),
  allHome: feat(
    'Everyone comes home',
    'Win at tier 4 or higher, ending every fight with four heroes standing.',
    relic('bastion'),
    (run) => isWon(run) && run.tier >= 4 && run.fights.every(({ standing }) => standing === 4),
  ),
  twoOfAKind: feat(
    'Two of a kind',
    'Win a run with two heroes of one class.',
    relic('blackSpot'),
    (run) => isWon(run) && new Set(run.party.heroes.map((hero) => hero.class)).size < 4,
  ),
  veteran: feat('Dragonslayer', 'Win at tier 5.', relic('quicksilver'), winsTier(5)),
};

export type FeatId = keyof typeof TABLE;
export const FEATS: Record<FeatId, Feat> = TABLE;
export const FEAT_IDS = idsOf(FEATS);

/** What is kept from the road until its feat is among those `earned`. */
export function lockedBy(earned: readonly string[], kind: Unlock['kind']): string[] {
  return FEAT_IDS.filter((id) => !earned.includes(id) && FEATS[id].unlocks.kind === kind).map(
    (id) => FEATS[id].unlocks.id,
  );
}
