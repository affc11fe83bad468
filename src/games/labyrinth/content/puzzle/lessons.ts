export interface Lesson {
  readonly name: string;
  readonly idea: string;
  readonly task: string;
  /** `@` is the start, `M` an Otyugh, `U` a pit, `O` another cave and `.` a tunnel. */
  readonly drawing: readonly string[];
}

// biome-ignore format: a maze is a picture, so each row keeps its own line.
export const LESSONS: readonly Lesson[] = [
  {
    name: 'Follow your nose',
    idea: 'A strong stench means an Otyugh 1 step away, and a faint one 2. It is too wary to be shot from the next cave, so shoot from 2 or more caves off.',
    task: 'Explore, find the one cave that the stench can come from, and shoot it. A miss loses.',
    drawing: [
      '.-O-O-M',
      '| | |',
      '@-O-. O',
      '| |   |',
      '.-O-.-.',
    ],
  },
  {
    name: 'Crooked arrows',
    idea: 'A cell with two exits is a tunnel. An arrow bends with tunnels and does not count them. It crosses a cave only in a straight line.',
    task: 'Find the Otyugh, and see how the shots at it bend.',
    drawing: [
      'O-.-. O',
      '    | |',
      '.-O @-O',
      '|   | |',
      'M-. . .',
      '| | | |',
      'O .-. O',
    ],
  },
  {
    name: 'Faint is far',
    idea: 'A faint stench is just one Otyugh, exactly 2 steps away. So no cave 1 step from it has one. A smell, unlike an arrow, counts a tunnel as a step.',
    task: 'Step into a cave beside a faint stench, and read the new clues. Pencil marks are free, to note what you work out.',
    drawing: [
      'O-. O @',
      '  | | |',
      'O O-O-O',
      '| | | |',
      'O-M-O .',
      '| | | |',
      '.-O-M-.',
    ],
  },
  {
    name: 'Mind the pit',
    idea: 'A breeze means a pit 1 step away. A cave with a pit has no Otyugh, and arrows fly over it.',
    task: 'Find the pit first. That leaves one cave for a stench to come from.',
    drawing: [
      'O-U-O-. @',
      '  | | | |',
      'O-M-M O-.',
      '  | | |',
      '.-O-O-O-.',
      '| | | | |',
      '.-. .-O-.',
    ],
  },
  {
    name: 'Two at a distance',
    idea: 'A strong stench can also be two or more Otyughs that are 2 steps away, with none beside it.',
    task: 'Find the strong stench that only two far caves can explain, and shoot both.',
    drawing: [
      'O @-. .-O',
      '|   | |',
      'O-O .-O-.',
      '|     | |',
      '. .-M-O-.',
      '| | | |',
      '.-. .-M-O',
    ],
  },
  {
    name: 'Clearing the air',
    idea: 'A dead Otyugh does not smell. After a kill every clue is brought up to date, and a strong stench may turn faint.',
    task: 'Kill the Otyugh that you are sure of, and then read the clues again.',
    drawing: [
      'O-. .-@-O',
      '  | | |',
      '.-O-O . O',
      '| | | | |',
      'U-M-M O-O',
      '| | | | |',
      '.-. .-O-.',
    ],
  },
  {
    name: 'One Otyugh, two clues',
    idea: "If all the caves of one faint stench belong to another too, both smell the same Otyugh. So the second one's other caves have none.",
    task: 'Compare the caves of two faint stenches, and step into one that must be safe.',
    drawing: [
      '.-O-O-O-.',
      '| | | | |',
      '.-O-M-O-O',
      '    | | |',
      '.-. M-O .',
      '| | | | |',
      '.-O-O-. @',
    ],
  },
  {
    name: 'One is not enough',
    idea: 'A faint stench allows only one Otyugh among its caves. If a strong stench needs two, the other must be in a cave that they do not share.',
    task: 'Compare a faint stench with a strong one, and shoot the cave that is left over.',
    drawing: [
      '.-O-.-. M',
      '| |   | |',
      'O-O-. . .',
      '| | | | |',
      'O-O O-O-M',
      '| | | | |',
      '. . O-O-.',
      '| | | |',
      '@ O M .-O',
    ],
  },
];
