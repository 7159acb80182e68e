/** A mistake in how the command was called. Only the command line reports it, so it carries its own English. */
export class UsageError extends Error {}
