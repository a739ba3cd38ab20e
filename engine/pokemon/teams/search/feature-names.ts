// Where each of a side's features is kept. Other files import this as `feature`. The fitted weights follow this order.

// The whole team.
/** The number that stand, and the sum of their shares of health. */
export const STANDING = 0;
export const HEALTH = 1;
/** Of its best chance in a duel with each foe: the mean, and how far the worst falls short. */
export const MEAN_ANSWER = 2;
export const WORST_GAP = 3;
/** A Pokémon's quality is its mean chance in a duel with a foe. */
export const QUALITY = 4;
export const SQUARED_QUALITY = 5;
export const BEST_QUALITY = 6;
export const ACTIVE_QUALITY = 7;
/** What status has done. The frozen count for nothing from `ROOT_HEALTH` on. */
export const FROZEN = 8;
export const FROZEN_HEALTH = 9;
export const ROOT_HEALTH = 10;
export const PARALYSED_HEALTH = 11;
export const FESTERING_HEALTH = 12;
export const SLEEP_TURNS = 13;
export const SLEEPING_HEALTH = 14;
/** What those that are awake can do. */
export const OUTSPED = 15;
export const SLEEP_THREAT = 16;
export const PARALYSIS_THREAT = 17;
export const FREEZE_THREAT = 18;
export const HEALING = 19;
export const EXPLOSIONS = 20;
export const TRAPPING = 21;
export const BOOSTING = 22;
export const PP_SHORTAGE = 23;
export const OF_THE_TEAM = 24;

// The Pokémon that is out.
export const ACTIVE_HEALTH = 24;
/** Its chance in a duel with the foe that is out, and that of the best reserve. */
export const EDGE = 25;
export const RELIEF = 26;
export const MOVES_FIRST = 27;
/** What its hardest attack, and its explosion, would take. */
export const BLOW = 28;
export const KNOCKOUT = 29;
export const FIRST_KNOCKOUT = 30;
export const BLAST = 31;
export const RECHARGING = 32;
export const HELPLESS = 33;
export const PARALYSED = 34;
export const SUBSTITUTE = 35;
export const CONFUSED = 36;
export const HOLDING = 37;
export const MAY_TRAP = 38;
export const SHIELDED = 39;
export const ATTACK_STAGES = 40;
export const SPECIAL_STAGES = 41;
export const AIM_STAGES = 42;
/** What it could do this turn. */
export const MAY_PUT_TO_SLEEP = 43;
export const MAY_PARALYSE = 44;
export const MAY_HEAL = 45;
export const MAY_HEAL_FIRST = 46;
export const MAY_BOOST = 47;
/** By Leech Seed and Toxic. */
export const DRAINING = 48;
export const LOCKED_IN = 49;

export const FEATURES = 50;
