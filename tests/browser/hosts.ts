// Stand-ins for what other browsers do. Each runs in the page.

/** Whatever is optional is missing, or with `throw` is forbidden. */
export function withhold(manner) {
  const refuse = () => {
    throw new DOMException('Not here.', 'SecurityError');
  };
  const features = [
    [Navigator.prototype, ['clipboard', 'storage', 'serviceWorker', 'getGamepads', 'audioSession']],
    [
      window,
      ['speechSynthesis', 'AudioContext', 'matchMedia', 'localStorage', 'sessionStorage', 'caches'],
    ],
    [window, ['ResizeObserver']],
    [Element.prototype, ['setPointerCapture']],
    [Document.prototype, ['execCommand']],
  ];
  for (const [owner, names] of features) {
    for (const name of names)
      Object.defineProperty(owner, name, {
        configurable: true,
        get: manner === 'throw' ? refuse : () => undefined,
      });
  }
  addEventListener('load', () => dispatchEvent(new Event('gamepadconnected')));
}

export function blockStorage() {
  IDBFactory.prototype.open = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
}

/** As Chrome does it, though the words stay the same. */
export function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.closest('font'))) {
    text.before(Object.assign(document.createElement('font'), { textContent: text.data }));
    text.remove();
  }
}
