/** The pages of the lobby, in the order of its tabs. The last has none: the hall leads to it. */
export const ROOMS = [
  { id: 'today', title: 'Dailies' },
  { id: 'custom', title: 'Custom run' },
  { id: 'feats', title: 'Feats' },
  { id: 'collection', title: 'Collection' },
  { id: 'statistics', title: 'Statistics' },
  { id: 'history', title: 'History' },
  { id: 'scores', title: 'High scores' },
  { id: 'data', title: 'Your data' },
  { id: 'new', title: 'New ways to play' },
] as const;

export type RoomId = (typeof ROOMS)[number]['id'];
