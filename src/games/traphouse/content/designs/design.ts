/**
 * The rows of a room's interior, without its outer wall.
 *
 * `.` is floor, `#` wall, `o` cover, `b` a barrel, `^` spikes and `*` a fire vent. `N`, `E`, `S`
 * and `W` are dart walls, named for the way they shoot.
 *
 * A door may open at the middle of any side, so width and height are odd, and the patch three wide
 * and two deep inside each door is plain floor in no dart's lane.
 */
export type Design = readonly string[];

/** Designs by name. */
export type Table = Readonly<Record<string, Design>>;
