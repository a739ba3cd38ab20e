export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  animation: 'slow' | 'normal' | 'fast' | 'off';
  sound: boolean;
}

export interface Settings extends Preferences {
  /** What screens keep between visits, such as a game's last options. */
  remembered: Record<string, Json>;
}

export interface SettingsCalls {
  'settings.get'(input: null): Settings;
  'settings.set'(input: Partial<Preferences>): Settings;
  'settings.remember'(input: { key: string; value: Json }): Settings;
}
