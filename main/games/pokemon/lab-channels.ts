import { z } from 'zod';
import { Refusal } from '../../../engine/core/result.ts';
import { sameName } from '../../../engine/core/seats.ts';
import { otherSide } from '../../../engine/core/sides.ts';
import type { ReplayState } from '../../../engine/pokemon/showdown/model.ts';
import { membersOf, type Situation } from '../../../engine/pokemon/teams/situation/model.ts';
import type { Team } from '../../../engine/pokemon/teams/team.ts';
import type { MatchAt } from '../../../preload/calls/matches.ts';
import type { LabCalls } from '../../../preload/games/lab.ts';
import { changesOf, type Channels } from '../../ipc/channel.ts';
import { matchAtSchema } from '../../matches/channels.ts';
import { refuseIfConcealed } from '../../matches/present.ts';
import type { Shared } from '../../shared.ts';
import { idMatches } from '../../storage/match-id.ts';
import { Positions, savedPositionSchema } from './positions.ts';

/** Each is read from its file, and a test meets few more than this. */
const MOST_OPPONENTS = 50;

async function situationAt({ matches, analyst }: Shared, { id, revision }: MatchAt): Promise<Situation> {
  const record = matches.files.read(id);
  refuseIfConcealed(record);
  const state = ['teams', 'league'].includes(record.header.game) && record.steps.at(revision)?.state;
  if (!state) throw new Refusal('stale', 'The match has no such position.');
  const situation = await analyst.run('live', 'job', { game: 'teams', name: 'situationIn', input: { state } });
  matches.markCoached(id);
  return situation as Situation;
}

async function opponentsOf({ matches: { files }, players }: Shared, name: string): Promise<Team[]> {
  const ids = files.ids('finished').filter((id) => idMatches(id, { game: 'showdown' }));
  const listings = await players.listings(ids.sort().reverse());
  return listings
    .map(({ id, seats }) => ({ id, side: seats.findIndex((seat) => sameName(seat.name, name)) }))
    .filter(({ side }) => side >= 0)
    .slice(0, MOST_OPPONENTS)
    .map(({ id, side }) => {
      const { situation, trainers } = files.readEnds(id).last.state as ReplayState;
      const members = membersOf(situation.squads[otherSide(side)]);
      return {
        name: `${trainers[otherSide(side)].name}: ${members.map(({ species }) => species).join(', ')}`,
        members,
      };
    });
}

export function labChannels(shared: Shared): Channels<LabCalls> {
  const positions = new Positions(shared);
  shared.intake.register(positions);
  const channel = changesOf(() => positions.all);
  const one = savedPositionSchema.pick({ id: true });
  return {
    'lab.positions': { input: z.null(), run: () => positions.all },
    'lab.save': channel(savedPositionSchema.omit({ id: true }), ({ name, situation }) =>
      positions.save(name, situation),
    ),
    'lab.delete': channel(one, ({ id }) => positions.delete(id)),
    'lab.undelete': channel(one, ({ id }) => positions.undelete(id)),
    'lab.situationAt': { input: matchAtSchema, run: (at) => situationAt(shared, at) },
    'lab.opponents': {
      input: z.strictObject({ name: z.string().max(400) }),
      run: ({ name }) => opponentsOf(shared, name),
    },
  };
}
