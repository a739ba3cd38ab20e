import type { Notices } from '../preload/contract.ts';
import type { Preferences } from '../preload/calls/settings.ts';

export interface FileKind {
  name: string;
  extensions: string[];
}

/** All that the services need of Electron, so that tests can run them without it. */
export interface Desktop {
  tell<Name extends keyof Notices>(name: Name, notice: Notices[Name]): void;
  /** The choosers give nothing when the player cancels. */
  chooseFiles(options: { title: string; kind: FileKind; many: boolean }): Promise<string[]>;
  chooseSavePath(options: { title: string; kind: FileKind; fileName: string }): Promise<string | null>;
  chooseFolder(title: string): Promise<string | null>;
  /** Gives the index of the answer. The last one cancels. */
  ask(question: { message: string; detail: string; answers: string[] }): Promise<number>;
  copy(text: string): void;
  applyTheme(theme: Preferences['theme']): void;
  /** Opens one of the app's own pages in a second window, or brings it forward. Such a page can make no call. */
  showPage(page: 'players.html'): void;
  /** A desktop notification. */
  notify(title: string, body: string): void;
  /** A PDF of a self-contained page. Scripts do not run in it. */
  printPdf(html: string): Promise<Uint8Array>;
}
