// Loaded before the real command, so that it writes the same times and ids whenever it is run.

const RealDate = Date;
const start = Number(process.env.FIXED_TIME);
let rolls = start / 60_000;

// It moves only as a line is read or answered, since a timed game must take some time.
let spent = 0;
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (...given) => {
  spent += 100;
  return write(...given);
};

globalThis.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length > 0 ? given : [start + spent]));
  }

  static now() {
    return start + spent;
  }
};

Math.random = () => {
  rolls = (rolls * 48_271) % 2_147_483_647;
  return rolls / 2_147_483_647;
};
