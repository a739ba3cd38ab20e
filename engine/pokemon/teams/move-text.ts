// What a move does, for someone who has never played. A match stores the simulator's words, so these may change freely.
import type { MoveCard, Trainer } from './model.ts';

/** These replace the simulator's descriptions that are in shorthand, or that need one to know the game already. */
const PLAINER: [moves: string[], text: string][] = [
  [['Fissure', 'Guillotine', 'Horn Drill'], 'Knocks out in one hit, but never a faster target.'],
  [['Explosion', 'Self-Destruct'], 'Hits twice as hard as its power says, and the user faints.'],
  [['Double-Edge', 'Submission', 'Take Down'], 'The user loses a quarter of the damage that it does.'],
  [['Razor Wind', 'Skull Bash', 'Sky Attack', 'Solar Beam'], 'Gets ready for a turn, and hits on the next.'],
  [['Crabhammer', 'Karate Chop', 'Razor Leaf', 'Slash'], 'Usually a critical hit.'],
  [['Night Shade', 'Seismic Toss'], "Takes as many HP as the user's level, from any type."],
  [['Roar', 'Splash', 'Teleport', 'Whirlwind'], 'Does nothing in these battles.'],
  [['Bide'], 'Waits 2 or 3 turns, then gives back twice the damage taken.'],
  [['Counter'], 'Gives back twice the damage of a Normal or Fighting move.'],
  [['Dream Eater'], 'Hits only a sleeping target, and heals by half the damage.'],
  [['Focus Energy'], 'Makes critical hits rarer, by a fault of the first games.'],
  [['Hyper Beam'], 'The user rests next turn, unless it knocked something out.'],
  [['Leech Seed'], "Drains a sixteenth of the target's health each turn."],
  [['Light Screen'], 'Halves special damage while in play.'],
  [['Mimic'], "Turns into one of the target's moves."],
  [['Psywave'], "Takes a random number of HP, up to 1½ times the user's level."],
  [['Rage'], 'The user can do nothing else, and each hit on it raises its Attack.'],
  [['Reflect'], 'Halves physical damage while in play.'],
  [['Substitute'], 'Pays a quarter of its health for a decoy that takes the hits.'],
  [['Super Fang'], "Halves the target's health, whatever its type."],
];

const BY_NAME = new Map(PLAINER.flatMap(([moves, text]) => moves.map((name) => [name, text])));

/** The simulator's spelling is American, and the log's is not. */
const plainText = (name: string, about: string): string => BY_NAME.get(name) ?? about.replaceAll('aralyz', 'aralys');

/** The simulator takes Bide's type away, so that it hits ghosts. */
const plainCard = (card: MoveCard): MoveCard => (card.type === '???' ? { ...card, type: 'Normal' } : card);

export type KnownMove = MoveCard & { about: string };

export const describedMove = (card: MoveCard, about: string): KnownMove => ({
  ...plainCard(card),
  about: plainText(card.name, about),
});

export const inPlainWords = (trainer: Trainer): Trainer => ({
  ...trainer,
  team: trainer.team.map((fighter) => ({ ...fighter, moves: fighter.moves.map(plainCard) })),
  offers: trainer.offers.map((offer) => ({
    ...offer,
    move: offer.move && plainCard(offer.move),
    about: plainText(offer.name, offer.about),
  })),
});
