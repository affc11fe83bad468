export type Pose = 'idle' | 'breathe' | 'strike';
