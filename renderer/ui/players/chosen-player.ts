import type { LocalTime } from '../../../preload/calls/players.ts';
import { recall, remember } from '../settings.ts';

const KEY = 'players.chosen';

/** Whose training or statistics were last looked at; '' if nobody's. */
export const chosenPlayer = (): string => recall(KEY, '');

export const choosePlayer = (name: string): void => remember(KEY, name);

export const localTime = (): LocalTime => ({ utcOffset: 0 - new Date().getTimezoneOffset() });
