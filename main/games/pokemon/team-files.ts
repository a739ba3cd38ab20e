import { decodeText } from '../../../engine/core/decode.ts';
import { Refusal } from '../../../engine/core/result.ts';
import { checkTeamsSize, looksLikeTeams } from '../../../engine/pokemon/teams/text/lines.ts';
import type { TeamsRead } from '../../../engine/pokemon/teams/text/read.ts';
import { writeTeams } from '../../../engine/pokemon/teams/text/write.ts';
import type { Arrival } from '../../../preload/calls/files.ts';
import type { TeamImport } from '../../../preload/games/teams.ts';
import type { Context } from '../../context.ts';
import type { FileKind } from '../../desktop.ts';
import { onFile, type Incoming } from '../../files/incoming.ts';
import { receiveEach, type Head, type Reader } from '../../files/intake.ts';
import { writeChosen } from '../../storage/disk.ts';
import type { TeamBox } from './team-box.ts';

const TEAM_FILES: FileKind = { name: 'Showdown teams', extensions: ['txt'] };

/** Takes teams in from Showdown's texts, and writes them out as one. */
export class TeamFiles implements Reader {
  /** What came of each file, until a screen has shown it. */
  private imports: TeamImport[] = [];

  constructor(
    private readonly context: Context,
    private readonly box: TeamBox,
  ) {}

  recognises({ text }: Head): boolean {
    return looksLikeTeams(text);
  }

  async receive(files: Incoming[]): Promise<Arrival[]> {
    const refusals = await receiveEach(files, async ({ name, read }) => {
      this.imports.push(await this.import(name, decodeText(read(checkTeamsSize))));
      return [];
    });
    return refusals.length < files.length
      ? [...refusals, { kind: 'command', command: 'pokemon.show-imports' }]
      : refusals;
  }

  /** Whatever is chosen here is meant as teams, so even a damaged file gets a message about teams. */
  async open(): Promise<Arrival[]> {
    const paths = await this.context.desktop.chooseFiles({ title: 'Open teams', kind: TEAM_FILES, many: true });
    return this.receive(paths.map(onFile));
  }

  async import(source: string, text: string): Promise<TeamImport> {
    const question = { game: 'teams', name: 'read', input: { text } } as const;
    const read = (await this.context.analyst.run('rules', 'job', question).catch(withLine)) as TeamsRead;
    const before = this.box.teams.length;
    const teams = this.box.admit(read.teams);
    return { ...read, source, teams, added: this.box.teams.length - before };
  }

  takeImports(): TeamImport[] {
    return this.imports.splice(0);
  }

  async saveAll(): Promise<string | null> {
    if (this.box.teams.length === 0) throw new Refusal('no-team', 'There is no team to save yet.');
    const file = await this.context.desktop.chooseSavePath({
      title: 'Save all teams',
      kind: TEAM_FILES,
      fileName: 'teams.txt',
    });
    return file && writeChosen(file, writeTeams(this.box.teams));
  }
}

function withLine(error: unknown): never {
  if (!(error instanceof Refusal) || error.problem.line === undefined) throw error;
  throw new Refusal(error.problem.code, `Line ${error.problem.line}: ${error.message}`);
}
