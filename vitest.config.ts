import { defineConfig } from 'vitest/config';
import { yamlAsData } from './scripts/yaml-as-data.ts';

/** These need more than Node, or take minutes, so `npm test` leaves them to their own scripts. */
const APART = ['terminal', 'package', 'gates', 'full'];

// The limits only stop a hang. Speed is measured in bench/.
const limits = { testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    // By default one processor is left idle, which on two doubles the wait.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [yamlAsData()],
        test: {
          name: 'main',
          include: ['tests/**/*.test.ts'],
          exclude: APART.map((name) => `tests/${name}/**`),
          ...limits,
        },
      },
      ...APART.map((name) => ({
        test: { name, include: [`tests/${name}/**/*.test.ts`], ...limits },
      })),
    ],
  },
});
