import { z } from 'zod';
import type { Settings, SettingsCalls } from '../../preload/calls/settings.ts';
import type { Desktop } from '../desktop.ts';
import type { Channels } from '../ipc/channel.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import type { Document } from '../storage/document.ts';
import { SettingsStore } from './settings-store.ts';
import { DEFAULT_SHAPE, type WindowShape } from './window-shape.ts';

export type SettingsDocument = Document<Settings & { window: WindowShape }>;

const preferences = {
  theme: z.enum(['system', 'light', 'dark']),
  animation: z.enum(['slow', 'normal', 'fast', 'off']),
  sound: z.boolean(),
};
const key = z.string().regex(/^[a-z][\w.-]{0,60}$/);
const side = z.int().min(1).max(100_000);

export function openSettings(data: DataFolder): SettingsDocument {
  return new SettingsStore(data, {
    name: 'settings',
    title: 'settings',
    schema: z.object({
      ...preferences,
      remembered: z.record(key, z.json()),
      window: z.object({ width: side, height: side, maximized: z.boolean() }),
    }),
    empty: {
      theme: 'system',
      animation: 'normal',
      sound: true,
      remembered: {},
      window: DEFAULT_SHAPE,
    },
  });
}

export function settingsChannels(desktop: Desktop, settings: SettingsDocument): Channels<SettingsCalls> {
  const change = (changes: Partial<Settings>): Settings => {
    settings.write({ ...settings.value, ...changes });
    desktop.applyTheme(settings.value.theme);
    return settings.value;
  };
  return {
    'settings.get': { input: z.null(), run: () => settings.value },
    'settings.set': {
      input: z
        .strictObject(preferences)
        .partial()
        .refine(
          (changes) => Object.keys(changes).length > 0 && !Object.values<unknown>(changes).includes(undefined),
          'Name a setting.',
        ),
      run: change,
    },
    'settings.remember': {
      input: z.strictObject({
        key,
        value: z.json().refine((value) => JSON.stringify(value).length <= 50_000, 'Too large.'),
      }),
      run: ({ key, value }) => change({ remembered: { ...settings.value.remembered, [key]: value } }),
    },
  };
}
