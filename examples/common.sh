# shellcheck shell=bash disable=SC2034
# Sourced by an example's run script. It sets $example, the example's folder; $out, where to put what is built;
# and $kit, $kit_preset and $seed from the arguments, exporting the starter project's kit if none is given.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

example=$(cd "$(dirname "$0")" && pwd)
out=$build/examples/${example##*/}
mkdir -p "$out"

if [[ ! -e $build/lib/libmattock.so || ! -e $build/lib/libmattock.a || ! -x ${MATTOCK_PROGRAM:-$build/bin/mattock} ]]; then
    build_program
    cmake --build "$build" --target mattock_shared mattock_static >&2
fi

kit=${1:-$out/game.kit}
kit_preset=${2:-snap}
seed=${3:-7}
if [[ -z ${1:-} ]]; then
    "${MATTOCK_PROGRAM:-$build/bin/mattock}" export --kit -o "$kit"
fi
