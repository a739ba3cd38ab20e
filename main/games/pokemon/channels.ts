import { z, type ZodType } from 'zod';
import type { SavedTeam, TeamCalls } from '../../../preload/games/teams.ts';
import type { Context } from '../../context.ts';
import type { Channel, Channels } from '../../ipc/channel.ts';
import { savedTeamSchema as team, TeamBox } from './team-box.ts';

export function teamChannels(context: Context): Channels<TeamCalls> {
  const box = new TeamBox(context);
  const channel = <Input>(input: ZodType<Input>, change: (input: Input) => void): Channel<Input, SavedTeam[]> => ({
    input,
    run(payload) {
      change(payload);
      return box.teams;
    },
  });

  return {
    'teams.list': { input: z.null(), run: () => box.teams },
    'teams.create': channel(team.pick({ name: true, members: true }), (draft) => box.create(draft)),
    'teams.update': channel(team, (revised) => box.update(revised)),
    'teams.delete': channel(team.pick({ id: true, revision: true }), (at) => box.delete(at)),
    'teams.undelete': channel(team.pick({ id: true }), ({ id }) => box.undelete(id)),
  };
}
