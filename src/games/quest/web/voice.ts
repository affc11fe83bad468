import { useEffect, useState } from 'preact/hooks';

/** Only a voice on this device will do, as any other would send the story elsewhere. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices =
    globalThis.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  return voices.find(({ lang }) => lang.startsWith('en')) ?? voices[0];
}

/** Whether the browser can read aloud. Its voices may arrive after the page does. */
export function useHasVoice(): boolean {
  const [hasVoice, setHasVoice] = useState(() => localVoice() !== undefined);
  useEffect(() => {
    const check = (): void => setHasVoice(localVoice() !== undefined);
    globalThis.speechSynthesis?.addEventListener('voiceschanged', check);
    return () => globalThis.speechSynthesis?.removeEventListener('voiceschanged', check);
  }, []);
  return hasVoice;
}

/** Gives a way to stop. */
export function readAloud(text: string): () => void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = localVoice() ?? null;
  utterance.rate = 0.9;
  speechSynthesis.speak(utterance);
  return () => speechSynthesis.cancel();
}
