import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The files named on a command line. `argv` starts with the program and, when run from source, the app's folder. */
export function namedFiles(argv: string[], workingFolder: string, isPackaged: boolean): string[] {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const isOperand = (argument: string, index: number): boolean =>
    index > end || (index > 0 && !argument.startsWith('-') && argv[index - 1] !== '-r');
  return argv
    .filter(isOperand)
    .slice(isPackaged ? 0 : 1)
    .map((name) => (name.startsWith('file:///') ? fileURLToPath(name) : path.resolve(workingFolder, name)));
}
