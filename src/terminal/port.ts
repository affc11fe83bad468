/** Fixed, because a browser keeps its saves for one address and port. */
export const DEFAULT_PORT = 7373;
