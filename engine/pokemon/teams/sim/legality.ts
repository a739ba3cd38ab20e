import type { Member } from '../team.ts';
export function teamProblems(_team: Member[]): {message: string}[] { return []; }
