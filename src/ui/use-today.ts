import { useEffect, useState } from 'preact/hooks';
import type { Host } from '../core/storage/store.ts';

/** A timer set for midnight would be late after the device had slept. */
const LOOK_EVERY_MS = 1000;

/** The day of the dailies, which changes under a page that is left open. */
export function useToday(host: Host): string {
  const [day, setDay] = useState(host.today);
  useEffect(() => {
    const timer = setInterval(() => setDay(host.today()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [host]);
  return day;
}
