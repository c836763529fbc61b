#!/usr/bin/env bash
# Usage: loop.sh FOLDER COMMAND...
# Runs the whole loop in an empty folder, with the Mattock that COMMAND starts. scripts/check-install copies this out
# of a checkout that it then deletes, so it can use no other file. The window needs DISPLAY and xdotool.
set -euo pipefail
cd "$1"
program=("${@:2}")
display=$DISPLAY
unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM XDG_CONFIG_HOME XDG_DATA_HOME
export HOME=$PWD XDG_RUNTIME_DIR=$PWD
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect PATTERN ARGUMENT...: the command succeeds, and prints something that matches.
expect() {
    "${program[@]}" "${@:2}" >reply 2>&1 </dev/null || fail "mattock ${*:2}: $(cat reply)"
    [[ -z $1 ]] || grep -qaE "$1" reply || fail "mattock ${*:2} did not print '$1' but: $(head -c 500 reply)"
    echo "ok  mattock ${*:2}"
}

# expect_window TITLE [PATH]: the window opens and stays open, and Qt complains of no missing plugin or font.
expect_window() {
    local -x DISPLAY=$display
    "${program[@]}" "${@:2}" >reply 2>&1 &
    timeout 60 xdotool search --sync --onlyvisible --name "$1" >/dev/null || fail "no window '$1': $(cat reply)"
    sleep 2
    kill $! || fail "the window closed: $(cat reply)"
    wait $! || true
    [[ ! -s reply ]] || fail "the window complained: $(cat reply)"
    echo "ok  mattock ${*:2} (window)"
}

printf '###+###\n#.....#\n+.....+\n#.....#\n#######\n' >my-room.txt

expect '^mattock [0-9]+\.[0-9]+\.[0-9]+$' --version
expect '' new dungeon
expect '^my-room: room' import my-room.txt --project dungeon
expect '^no problems$' check dungeon
expect '' generate --project dungeon --preset snap --seed 7 --set feature=my-room -o level.json
grep -q '"piece": "my-room"' level.json || fail "the level does not hold the imported piece"
expect '' convert level.json --project dungeon --lit -o level.png
grep -qa IDAT level.png || fail "level.png is not a picture"
expect '"outcome": "exit"' play level.json --project dungeon --bot explorer --god --json --record run.json
expect '"outcome": "exit"' play --replay run.json --json
expect '"seed": "20", "ok": true' sweep --project dungeon --preset chunks --seeds 1..20
expect 'wrote 8 levels' export dungeon --campaign tour -o tour.levelpack
expect 'is sound' verify tour.levelpack

expect_window '. Mattock$'
expect_window '^dungeon.* Mattock$' dungeon/mattock.json
expect_window '[Tt]our.* Mattock$' tour.levelpack
