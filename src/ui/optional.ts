// Whatever the page can do without is asked of the browser here. It may be missing, be forbidden by a
// frame or a setting, or throw, and play goes on.

/** Gives undefined if the feature fails in any way. */
export function optional<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The same, for a feature that answers later. */
export async function optionalLater<Value>(use: () => Promise<Value>): Promise<Value | undefined> {
  return optional(use)?.catch(() => undefined);
}
