const FOOD = /\b(apple|bean|bun|cake|carrot|coconut|honey|jam|pumpkin|sandwich|toast|turnip)s?$/;

/** What comes of taking or eating a part of the scene. A % stands for its name. */
export function sceneryAnswer(verb: string, name: string): string | undefined {
  if (verb === 'take') return 'You cannot take %. It would leave a hole in the picture!';
  if (verb !== 'eat') return undefined;
  return FOOD.test(name)
    ? 'Just a sniff of %. Mmm! Now your tummy rumbles.'
    : 'Eat %? Not even with jam on!';
}
