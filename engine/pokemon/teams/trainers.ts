/** The name that a battle's two trainers are stored under. */
export const TRAINERS = 'camps';

export const trainersIn = <Trainers>(state: { [TRAINERS]: Trainers }): Trainers => state[TRAINERS];
