/** Does one piece of work at a time, in order. One that fails holds up none of the rest. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }
}
