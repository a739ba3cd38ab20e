// Where each of the network's features is kept. Other files import this as `feature`. The fitted weights follow this order.

// One Pokémon, beside its species and moves.
/** Its share of its health, and the root of that. */
export const HEALTH = 0;
export const ROOT_HEALTH = 1;
export const PARALYSED = 2;
export const FROZEN = 3;
export const SLEEP_TURNS = 4;
/** By a foe's move, so that the Sleep Clause shields the rest of its team. */
export const PUT_TO_SLEEP = 5;
export const FESTERING = 6;
export const PP_SHORTAGE = 7;
export const IS_OUT = 8;
/** Against all the foes: its mean and its worst chance in a duel, and the share of them that it is faster than. */
export const MEAN_DUEL = 9;
export const WORST_DUEL = 10;
export const OUTSPED = 11;
/** Against the foe that is out: its chance in a duel, and the shares of health that a turn would take from each. */
export const DUEL = 12;
export const HARM = 13;
export const THREAT = 14;
export const FASTER = 15;
export const MEMBER_FEATURES = 16;

// A side's whole team.
/** The number that stand, and the sum of their shares of health. */
export const STANDING = 0;
export const TEAM_HEALTH = 1;
/** Of its best chance in a duel with each foe: the mean, and how far the worst falls short. */
export const MEAN_ANSWER = 2;
export const WORST_GAP = 3;
/** What those that are awake can do. */
export const SLEEP_THREAT = 4;
export const PARALYSIS_THREAT = 5;
export const FREEZE_THREAT = 6;
export const HEALING = 7;
export const EXPLOSIONS = 8;
export const TRAPPING = 9;
export const BOOSTING = 10;
export const OF_THE_TEAM = 11;

// What has happened to the side's Pokémon that is out.
export const FAINTED = 11;
export const RECHARGING = 12;
export const SUBSTITUTE = 13;
export const CONFUSED = 14;
export const HOLDING = 15;
export const REFLECT = 16;
export const SHIELDED = 17;
export const ATTACK_STAGES = 18;
export const SPECIAL_STAGES = 19;
export const AIM_STAGES = 20;
/** By Leech Seed and Toxic. */
export const DRAINING = 21;
export const LOCKED_IN = 22;

// What it could do this turn.
/** The best reserve's chance in a duel with the foe that is out. */
export const RELIEF = 23;
/** What its hardest attack, and its explosion, would take. */
export const BLOW = 24;
export const KNOCKOUT = 25;
export const FIRST_KNOCKOUT = 26;
export const BLAST = 27;
export const MAY_TRAP = 28;
export const MAY_PUT_TO_SLEEP = 29;
export const MAY_PARALYSE = 30;
export const MAY_HEAL = 31;
export const SIDE_FEATURES = 32;
