/** A mistake that the user can put right. The command prints the message alone. */
export class StartError extends Error {}
