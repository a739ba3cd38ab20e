import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { decodeText } from '../../../engine/core/decode.ts';
import { Refusal, unwrap } from '../../../engine/core/result.ts';
import { readName } from '../../../engine/core/text.ts';
import { shorten } from '../../../engine/core/words.ts';
import { checkPositionSize, looksLikePosition, readPosition } from '../../../engine/pokemon/teams/lab/position-text.ts';
import { situationSchema, type Situation } from '../../../engine/pokemon/teams/situation/model.ts';
import type { Arrival } from '../../../preload/calls/files.ts';
import type { SavedPosition } from '../../../preload/games/lab.ts';
import type { Context } from '../../context.ts';
import type { Incoming } from '../../files/incoming.ts';
import { receiveEach, type Head, type Reader } from '../../files/intake.ts';
import { Document } from '../../storage/document.ts';
import type { Bin } from '../../storage/trash.ts';

export const savedPositionSchema = z.strictObject({ id: z.string(), name: z.string(), situation: situationSchema });

/** The positions that the player keeps in the Lab. One that is pasted or dropped joins them, as the newest. */
export class Positions implements Reader {
  private readonly document: Document<SavedPosition[]>;
  private readonly deleted: Bin<SavedPosition>;

  constructor({ data, trash }: Context) {
    const schema = z.array(savedPositionSchema);
    this.document = new Document(data, { name: 'positions', title: 'saved positions', schema, empty: [] });
    this.deleted = trash.bin({
      name: 'position',
      title: 'Position',
      schema: savedPositionSchema,
      putBack: (kept) => this.document.write([...this.without(kept.id), kept]),
    });
  }

  get all(): SavedPosition[] {
    return this.document.value;
  }

  save(name: string, situation: Situation): void {
    this.document.write([...this.all, { id: randomUUID(), name: unwrap(readName(name)), situation }]);
  }

  delete(id: string): void {
    const kept = this.all.find((position) => position.id === id);
    if (!kept) throw new Refusal('stale', 'That position is no longer saved.');
    this.deleted.discard({ id, name: kept.name, kept }, () => this.document.write(this.without(id)));
  }

  undelete(id: string): void {
    this.deleted.restore(id);
  }

  recognises({ text }: Head): boolean {
    return looksLikePosition(text);
  }

  receive(files: Incoming[]): Promise<Arrival[]> {
    return receiveEach(files, async ({ read }) => {
      this.admit(readPosition(decodeText(read(checkPositionSize))));
      return [{ kind: 'command', command: 'pokemon.show-position' }];
    });
  }

  private admit(situation: Situation): void {
    const same = this.all.find((kept) => isDeepStrictEqual(JSON.parse(JSON.stringify(kept.situation)), situation));
    const out = situation.squads.map(({ team, active }) => shorten(team[active].member.species, 30));
    if (same) this.document.write([...this.without(same.id), same]);
    else this.save(`${out.join(' against ')}, turn ${situation.turn}`, situation);
  }

  private without(id: string): SavedPosition[] {
    return this.all.filter((position) => position.id !== id);
  }
}
