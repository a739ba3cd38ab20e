import { PORTRAITS, type Portrait } from './model.ts';

/** Words that suggest a portrait, besides its own name. */
const LOOKALIKES: Partial<Record<Portrait, string>> = {
  goblin: 'hobgoblin gremlin kobold bugbear gnoll',
  skeleton: 'bone bones skull skeletal',
  dragon: 'drake wyrm wyrmling',
  rat: 'mouse mice rodent weasel',
  slime: 'ooze jelly blob pudding cube mud',
  imp: 'quasit mephit sprite pixie',
  bandit: 'thief thug robber brigand pirate assassin rogue outlaw scout smuggler',
  wolf: 'wolves dog hound jackal fox worg warg hyena',
  zombie: 'ghoul ghast corpse undead wight',
  spider: 'broodmother tarantula',
  cultist: 'priest acolyte mage warlock necromancer sorcerer wizard monk',
  orc: 'barbarian berserker raider',
  ghost: 'spirit spectre specter wraith phantom banshee shade shadow wisp',
  harpy: 'eagle hawk vulture crow raven griffin bird',
  mimic: 'chest',
  bear: 'owlbear yeti ape',
  ogre: 'giant ettin brute',
  minotaur: 'bull',
  vampire: 'count countess',
  golem: 'statue construct elemental automaton',
  snake: 'serpent viper cobra python naga worm eel',
  scorpion: 'crab beetle centipede ant',
  boar: 'pig hog',
  lizard: 'lizardfolk lizardman crocodile basilisk salamander frog toad',
  witch: 'hag crone',
  knight: 'sir dame guard soldier captain paladin warrior baron lord king',
  medusa: 'gorgon',
  tree: 'treant ent dryad shrub vine',
  mummy: 'pharaoh',
  kraken: 'squid octopus tentacle',
  reaper: 'death lich',
  devil: 'demon fiend',
};

const BY_WORD = new Map<string, Portrait>(
  PORTRAITS.flatMap((portrait) =>
    [portrait, ...(LOOKALIKES[portrait]?.split(' ') ?? [])].map((word): [string, Portrait] => [word, portrait]),
  ),
);

const portraitOf = (word: string): Portrait | undefined => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, ''));

/** A portrait's own name wins, as in "Goblin king". Otherwise the last telling word does, as in "Giant toad". */
export function guessPortrait(name: string): Portrait {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const exact = PORTRAITS.filter((portrait) => portrait !== 'beast');
  const named = words.findLast((word) => exact.some((portrait) => portrait === word));
  const ending = exact.find((portrait) => portrait.length > 3 && words.some((word) => word.endsWith(portrait)));
  return portraitOf(named ?? words.findLast(portraitOf) ?? '') ?? ending ?? 'beast';
}
