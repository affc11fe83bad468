interface Preset {
  readonly name: string;
  readonly options: Readonly<Record<string, number | boolean>>;
}

/** Whatever a preset leaves out takes its default. */
export const PRESETS: readonly Preset[] = [
  {
    name: 'First hunt',
    options: {
      rows: 5,
      cols: 5,
      interconnectivity: 3,
      treasure: 40,
      otyughs: 1,
      pits: 0,
      thieves: 0,
      shadows: 0,
    },
  },
  { name: 'Classic', options: {} },
  {
    name: 'Wraparound',
    options: { rows: 7, cols: 7, interconnectivity: 9, wrapping: true, otyughs: 4 },
  },
  {
    name: 'Deep caves',
    options: { rows: 12, cols: 14, interconnectivity: 24, otyughs: 9, thieves: 2, shadows: 2 },
  },
  {
    name: 'The Abyss',
    options: {
      rows: 25,
      cols: 25,
      interconnectivity: 100,
      wrapping: true,
      otyughs: 30,
      thieves: 5,
      shadows: 5,
    },
  },
];
