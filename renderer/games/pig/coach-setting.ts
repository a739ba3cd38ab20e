import { recall, remember } from '../../ui/settings.ts';

export const isCoachShown = (): boolean => recall('pig.coach', true);

export const toggleCoach = (): void => remember('pig.coach', !isCoachShown());
