/** The pages of the lobby, in the order of its tabs. */
export const ROOMS = [
  { id: 'today', title: 'Dailies' },
  { id: 'custom', title: 'Custom run' },
  { id: 'feats', title: 'Feats' },
  { id: 'collection', title: 'Collection' },
  { id: 'statistics', title: 'Statistics' },
  { id: 'history', title: 'History' },
  { id: 'scores', title: 'High scores' },
  { id: 'data', title: 'Your data' },
] as const;

export type RoomId = (typeof ROOMS)[number]['id'];
