import { useEffect, useRef, useState } from 'preact/hooks';
import { optional } from '../../../ui/optional.ts';

/** Apple's devices list these first: robots, bells and whispers that no child could follow. */
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Only a voice on this device will do, as any other would send the story elsewhere. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const merit = ({ name, lang, default: isUsual }: SpeechSynthesisVoice): number =>
    8 * Number(!JOKES.test(name)) +
    4 * Number(lang.startsWith('en')) +
    2 * Number(isUsual) +
    Number(lang === navigator.language);
  return optional(() => speechSynthesis.getVoices())
    ?.filter(({ localService }) => localService)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** With no text, it only falls silent. */
function speak(text = ''): void {
  optional(() => {
    speechSynthesis.cancel();
    if (!text) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = localVoice() ?? null;
    utterance.rate = 0.9;
    speechSynthesis.speak(utterance);
  });
}

/** The browser's voices may arrive after the page does. */
function useHasVoice(): boolean {
  const [hasVoice, setHasVoice] = useState(() => localVoice() !== undefined);
  useEffect(() => {
    const check = (): void => setHasVoice(localVoice() !== undefined);
    optional(() => speechSynthesis.addEventListener('voiceschanged', check));
    return () => optional(() => speechSynthesis.removeEventListener('voiceschanged', check));
  }, []);
  return hasVoice;
}

interface Reader {
  readonly isReading: boolean;
  toggle(): void;
}

/** Reads each reply aloud once it is turned on. Undefined on a device with no voice. */
export function useReader(text: string, number: number | undefined): Reader | undefined {
  const [isReading, setReading] = useState(false);
  const spoken = useRef(number);
  useEffect(() => {
    if (isReading && spoken.current !== number) speak(text);
    spoken.current = number;
  }, [isReading, text, number]);
  useEffect(() => () => speak(), []);
  const toggle = (): void => {
    // An iPhone speaks only if its first words are asked for inside the tap.
    speak(isReading ? '' : text);
    setReading(!isReading);
  };
  return useHasVoice() ? { isReading, toggle } : undefined;
}
