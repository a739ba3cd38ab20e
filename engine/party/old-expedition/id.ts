/** What the retired expedition's matches are stored as. */
export const OLD_EXPEDITION = 'expedition';
