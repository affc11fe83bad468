import type { Plugin } from 'vite';
import { parse } from 'yaml';

/** Turns an imported YAML file into plain data, so that playing loads no YAML parser. */
export function yamlAsData(): Plugin {
  return {
    name: 'yaml-as-data',
    transform(text: string, id: string): string | null {
      if (!id.endsWith('.yaml')) return null;
      const json = JSON.stringify(parse(text, { schema: 'failsafe' }));
      return `export default JSON.parse(${JSON.stringify(json)});`;
    },
  };
}
