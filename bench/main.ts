// Usage: npm run bench [-- --json]
import { start } from './start.ts';

const comparisons = [await start()];
if (process.argv.includes('--json')) console.log(JSON.stringify(comparisons));
else console.table(comparisons);
