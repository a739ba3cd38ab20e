import { z } from 'zod';
import type { TeamCalls } from '../../../preload/games/teams.ts';
import { changesOf, type Channels } from '../../ipc/channel.ts';
import type { Shared } from '../../shared.ts';
import { labChannels } from './lab-channels.ts';
import { replayChannels } from './replays/channels.ts';
import { savedTeamSchema as team, TeamBox } from './team-box.ts';
import { TeamFiles } from './team-files.ts';

export function teamChannels(shared: Shared): Channels<TeamCalls> {
  const box = new TeamBox(shared);
  const files = new TeamFiles(shared, box);
  // These two read first, since a replay's page or a position has lines that could pass for a team's.
  const lab = labChannels(shared);
  const replays = replayChannels(shared);
  shared.intake.register(files);
  const channel = changesOf(() => box.teams);

  return {
    ...lab,
    ...replays,
    'teams.list': { input: z.null(), run: () => box.teams },
    'teams.create': channel(team.pick({ name: true, members: true }), (draft) => box.create(draft)),
    'teams.update': channel(team.omit({ format: true }), (revised) => box.update(revised)),
    'teams.delete': channel(team.pick({ id: true, revision: true }), (at) => box.delete(at)),
    'teams.undelete': channel(team.pick({ id: true }), ({ id }) => box.undelete(id)),
    'teams.import': {
      input: z.strictObject({ text: z.string() }),
      run: ({ text }) => files.import('Pasted text', text),
    },
    'teams.open': { input: z.null(), run: () => files.open() },
    'teams.takeImports': { input: z.null(), run: () => files.takeImports() },
    'teams.saveAll': { input: z.null(), run: () => files.saveAll() },
  };
}
