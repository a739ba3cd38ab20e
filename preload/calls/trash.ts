export interface DeletedThing {
  kind: string;
  id: string;
  /** As in "Character". */
  title: string;
  name: string;
  deletedAt: number;
  /** When it will be gone for good. */
  keptUntil: number;
}

export interface TrashCalls {
  /** The latest deletion first. */
  'trash.list'(input: null): DeletedThing[];
  'trash.restore'(input: { kind: string; id: string }): DeletedThing[];
}
