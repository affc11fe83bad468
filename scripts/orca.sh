#!/usr/bin/env bash
# Presses keys in a real browser window, and prints what the Orca screen reader says.
#
#   scripts/orca.sh 'http://127.0.0.1:8080/#/wizert?seed=5' Tab Return 'type:look' wait:3
#
# A step is a key as xdotool names it, type:TEXT, or wait:SECONDS. With no steps it reads them from
# its input, one a line. BROWSER is chromium (the default) or firefox-esr. LOG keeps Orca's own log.
# On Debian it needs: orca speech-dispatcher-espeak-ng dbus-x11 xvfb xauth xdotool openbox
set -euo pipefail

# A screen, a bus and a home of its own keep the keys and the settings away from the real desktop.
if [[ -z ${ORCA_TRIAL:-} ]]; then
  : "${1:?Give the address of a page, and then the steps.}"
  ORCA_TRIAL=$(mktemp -d)
  trap 'rm -rf "$ORCA_TRIAL"' EXIT
  export ORCA_TRIAL HOME=$ORCA_TRIAL XDG_RUNTIME_DIR=$ORCA_TRIAL
  unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME WAYLAND_DISPLAY
  xvfb-run -a -s '-screen 0 1280x800x24' dbus-run-session -- bash "$0" "$@" 3>&2 2>/dev/null
  exit
fi
exec 2>&3

address=$1
shift
log=${LOG:-$HOME/orca.log}
mkdir -p "$HOME/orca" "$HOME/browser" "$HOME/.config/speech-dispatcher"
echo 'default_driver=null' >"$HOME/.libao"
echo 'AudioOutputMethod "libao"' >"$HOME/.config/speech-dispatcher/speechd.conf"
# Orca would write its log in blocks, long after the words, and would not say when it breaks off.
cat >"$HOME/orca/orca-customizations.py" <<'PYTHON'
from orca import debug, speech
debug.debugFile.reconfigure(line_buffering=True)
stop = speech.stop
speech.stop = lambda: (print("SPEECH OUTPUT: '[cut]'", file=debug.debugFile), stop())
PYTHON
: >"$log"

trap 'exec 2>/dev/null; kill $(jobs -p) || true; wait' EXIT
openbox &>/dev/null &
speech-dispatcher --run-single --timeout 0 &>/dev/null &
orca --user-prefs "$HOME/orca" --debug-file "$log" --disable braille >&2 &
orca=$!
until grep -q 'SPEECH OUTPUT' "$log"; do kill -0 "$orca" 2>/dev/null && sleep 0.5 || exit 1; done

if [[ ${BROWSER:-chromium} == *firefox* ]]; then
  GNOME_ACCESSIBILITY=1 "$BROWSER" --profile "$HOME/browser" --kiosk "$address" &>/dev/null &
else
  # Chromium will not start as root with its sandbox.
  ACCESSIBILITY_ENABLED=1 "${BROWSER:-chromium}" --user-data-dir="$HOME/browser" --no-first-run \
    $([[ $UID == 0 ]] && echo --no-sandbox --test-type) --disable-background-networking \
    --disable-component-update --force-renderer-accessibility --force-prefers-reduced-motion \
    --start-maximized "$address" &>/dev/null &
fi

told=0
# Waits until Orca has been idle for a second, or ten have gone by, and prints what is new.
listen() {
  local size=-1 lines
  for _ in {1..10}; do
    [[ $size == $(wc -c <"$log") ]] && break
    size=$(wc -c <"$log")
    sleep 1
  done
  lines=$(wc -l <"$log")
  sed -nE "$((told + 1)),$lines{s/.*SPEECH OUTPUT: '(.*)' ?(voice=\w+)? ?(\{.*|None)?$/    \1/p}" "$log" |
    awk '!/\[cut]/ { print; speaks = 1; next } speaks { print; speaks = 0 }'
  told=$lines
}

step() {
  echo "$1"
  case $1 in
    wait:*) sleep "${1#wait:}" ;;
    type:*) xdotool type --delay 60 "${1#type:}" ;;
    *) xdotool key "$1" ;;
  esac
  listen
}

timeout 60 xdotool search --sync --name Catacade >/dev/null
step wait:3
if (($#)); then
  for each; do step "$each"; done
else
  while read -r each; do step "$each"; done
fi
