/** The command was given something that it cannot use. Its message is for the person who ran it. */
export class UsageError extends Error {}
