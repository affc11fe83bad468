import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { PROGRAM, tempFolder } from './command.ts';

/** The real command in an 80 × 24 terminal of its own, which reports how it was left. */
export function terminal(words, variables = '') {
  const folder = tempFolder();
  const socket = ['-S', join(folder, 'socket')];
  const tmux = (...command) =>
    execFileSync('tmux', ['-u', ...socket, ...command], { encoding: 'utf8' });
  writeFileSync(
    join(folder, 'play.sh'),
    `trap : INT
     before=$(stty -g)
     ${variables} CATACADE_HOME=${folder} sh -c 'echo $$ > ${folder}/pid; exec ${process.execPath} ${PROGRAM} ${words}'
     status=$?
     [ "$before" = "$(stty -g)" ] && echo "left $status, restored" || echo "left $status, altered"
     sleep 600`,
  );
  tmux('-f', '/dev/null', 'new-session', '-d', '-x', '80', '-y', '24', `sh ${folder}/play.sh`);
  onTestFinished(() => void spawnSync('tmux', [...socket, 'kill-server']));
  const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
  return {
    folder,
    tmux,
    screen,
    press: (...keys) => tmux('send-keys', ...keys),
    shows: (text) => expect.poll(screen, { timeout: 30_000 }).toMatch(text),
  };
}
