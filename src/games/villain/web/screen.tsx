export function VillainScreen(): null {
  return null;
}
