// A browser that translates the page puts its own nodes in place of our text, and we would go on
// writing to the originals, unseen. So an original that changes is put back, to be translated afresh.

const standIns = new WeakMap<Node, readonly ChildNode[]>();
const displaced = new WeakMap<Node, Set<Text>>();
const homes = new WeakMap<Node, Node>();

/** A sentence is translated whole, so all of its parts come back together. */
function restore(original: Node): void {
  const siblings = displaced.get(homes.get(original) ?? original);
  for (const text of siblings ?? []) {
    Reflect.deleteProperty(text, 'parentNode');
    const [first, ...others] = standIns.get(text) ?? [];
    first?.replaceWith(text);
    for (const other of others) other.remove();
    homes.delete(text);
  }
  siblings?.clear();
}

function note(
  text: Text,
  home: Node,
  nodes: readonly ChildNode[],
  observer: MutationObserver,
): void {
  standIns.set(text, nodes);
  homes.set(text, home);
  displaced.set(home, (displaced.get(home) ?? new Set()).add(text));
  observer.observe(text, { characterData: true });
  // Preact asks this before it moves or removes a node.
  Object.defineProperty(text, 'parentNode', {
    configurable: true,
    get(): Node | null {
      restore(text);
      return text.parentNode;
    },
  });
}

/** We never swap one node for another in a single step, and never make a `font`. */
function standInsIn({ addedNodes, previousSibling, nextSibling }: MutationRecord): ChildNode[] {
  if (addedNodes.length > 0) return [...addedNodes] as ChildNode[];
  const font = [previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
  return font ? [font as ChildNode] : [];
}

export function keepTextLive(root: Element): void {
  new MutationObserver((records, observer) => {
    for (const record of records) {
      if (record.type === 'characterData') restore(record.target);
      for (const node of record.removedNodes) {
        const nodes = node instanceof Text && !node.isConnected ? standInsIn(record) : [];
        if (node instanceof Text && nodes.length > 0) note(node, record.target, nodes, observer);
      }
    }
  }).observe(root, { childList: true, subtree: true });
}
