/** How a foe of the Deep stands. Every pose of one foe is the same size. */
export type DeepPose = 'idle' | 'strike' | 'guard';
