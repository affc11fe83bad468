import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../core/base/problems.ts';

/** Both are undefined while the work goes on. */
interface Later<Value> {
  readonly value?: Value;
  readonly failure?: string;
}

/** The result of work that is begun again whenever `work` is another function. */
export function useLater<Value>(work: () => Promise<Value>): Later<Value> {
  const [later, setLater] = useState<Later<Value>>({});
  useEffect(() => {
    let isWanted = true;
    work().then(
      (value) => isWanted && setLater({ value }),
      (error: unknown) => isWanted && setLater({ failure: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [work]);
  return later;
}
