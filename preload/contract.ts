// The bridge between screens and main. Both sides are checked against these types, so they cannot drift apart.
import type { Result } from '../engine/core/result.ts';
import type { InputOf, OutputOf } from '../engine/core/task.ts';
import type { AnalysisCalls, AnalysisNotices } from './calls/analysis.ts';
import type { AppCalls, AppNotices } from './calls/app.ts';
import type { BackupCalls, BackupNotices } from './calls/backup.ts';
import type { FileCalls, FileNotices } from './calls/files.ts';
import type { HistoryCalls } from './calls/history.ts';
import type { MatchCalls } from './calls/matches.ts';
import type { PlayerCalls, PlayerNotices } from './calls/players.ts';
import type { StatisticsCalls } from './calls/statistics.ts';
import type { TrashCalls } from './calls/trash.ts';
import type { GameCalls, GameNotices } from './games/index.ts';
import type { SettingsCalls } from './calls/settings.ts';

/** What a screen can ask of main. */
export type Calls = AppCalls &
  SettingsCalls &
  BackupCalls &
  MatchCalls &
  HistoryCalls &
  AnalysisCalls &
  StatisticsCalls &
  PlayerCalls &
  FileCalls &
  TrashCalls &
  GameCalls;

/** What main tells a screen unasked. */
export type Notices = AppNotices & AnalysisNotices & BackupNotices & FileNotices & PlayerNotices & GameNotices;

export type CallName = keyof Calls;
export type CallInput<Name extends CallName> = InputOf<Calls[Name]>;
export type CallOutput<Name extends CallName> = OutputOf<Calls[Name]>;

export interface Bridge {
  call<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<Result<CallOutput<Name>>>;
  /** Hands over the files that are on disk, whatever their size. Gives whether each was. */
  drop(files: File[]): boolean[];
  /** Returns the function that stops listening. */
  listen<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): () => void;
}

/** The only IPC channels. */
export type Wire = 'dicehall:call' | 'dicehall:notice' | 'dicehall:drop';
