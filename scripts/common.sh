# shellcheck shell=bash
# Sourced by the other scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# MATTOCK_PRESET picks a preset from CMakePresets.json.
preset=${MATTOCK_PRESET:-default}
case $preset in
default | strict) build=$root/build ;;
*) build=$root/build-$preset ;;
esac

fail() {
    echo "scripts/${0##*/}: $*" >&2
    exit 1
}

# Builds the program alone, writing nothing to standard output.
build_program() {
    "$root/scripts/packages" build
    if [[ ! -f $build/build.ninja ]]; then
        cmake -S "$root" --preset "$preset" -DMATTOCK_TESTS=OFF >&2
    fi
    cmake --build "$build" --target mattock >&2 </dev/null
}

# link_headers FOLDER: fills it with links to the only headers that the runtime needs. A cross build names it with
# -DCMAKE_INCLUDE_PATH, since /usr/include itself would bring this system's C library with it.
link_headers() {
    mkdir -p "$1"
    local library
    for library in boost fmt nlohmann stb; do
        [[ -d /usr/include/$library ]] || fail "the headers of $library are not in /usr/include/$library"
        ln -sfn "/usr/include/$library" "$1/$library"
    done
}

# Makes the folder $scratch. On exit it is removed, and the script's background jobs are ended.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'jobs -p | tac | xargs -r kill 2>/dev/null || true; wait; rm -rf --one-file-system "$scratch"' EXIT
}

# open_display WIDTHxHEIGHT: an X server of the script's own, so that nothing appears on the user's screen.
open_display() {
    local number
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>"$scratch/display" &>/dev/null &
    read -r number <"$scratch/display" || fail "Xvfb did not start"
    # What cannot be seen should not be heard.
    export DISPLAY=:$number SDL_AUDIODRIVER=dummy
}

# find_window TITLE: waits for a window whose title matches, and prints its number.
find_window() {
    timeout 60 xdotool search --sync --onlyvisible --limit 1 --name "$1" || fail "no window called '$1' opened"
}
