# shellcheck shell=bash disable=SC2154
# Works Mattock's window by real keys and clicks, on a desktop of its own. Source common.sh first.

# open_desktop: a display, a session bus over which controls are found, and a window manager that draws no frames.
open_desktop() {
    export HOME=$scratch XDG_RUNTIME_DIR=$scratch QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=1 QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus
    unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CURRENT_DESKTOP QT_QPA_PLATFORMTHEME
    open_display 1600x900
    dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS" &>/dev/null &
    cat >"$scratch/openbox.xml" <<'END'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <mouse/>
  <applications>
    <application type="normal"><decor>no</decor><maximized>yes</maximized></application>
    <application type="dialog"><decor>no</decor></application>
  </applications>
</openbox_config>
END
    openbox --config-file "$scratch/openbox.xml" &>/dev/null &
    sleep 1
}

# open_window [PATH]: in place of the last one, and as on a first start.
open_window() {
    if [[ -n ${window_process:-} ]]; then
        kill "$window_process"
        wait "$window_process" || true
        rm -rf "$scratch/.config/Mattock" "$scratch/.local/share/Mattock"
    fi
    "$program" "$@" &
    window_process=$!
    locate frame '.* Mattock'
    sleep 2
}

# locate ROLE NAME [SECONDS]: waits for a control, and sets x, y, width and height.
locate() {
    local area
    area=$(/usr/bin/python3 "$root/scripts/find_control.py" "$@") || return
    read -r x y width height <<<"$area"
}

# point ROLE NAME [ACROSS DOWN]: at a control, so many percent from its top left corner.
point() {
    locate "$1" "$2"
    xdotool mousemove $((x + width * ${3:-50} / 100)) $((y + height * ${4:-50} / 100))
}

click() {
    point "$@"
    xdotool click 1 sleep 0.5
}

keys() {
    local key
    for key in "$@"; do
        xdotool key "$key" sleep 0.4
    done
}

# answer TEXT: replaces what is in the field that has the focus.
answer() {
    keys ctrl+a
    xdotool type -- "$1"
    keys Return
}

# A middle click gives the keys back to the canvas, and changes nothing.
focus_canvas() {
    point '.*' Canvas
    xdotool click 2 sleep 0.5
}

# enter FIELD TEXT
enter() {
    click 'text|spin button' "$1"
    answer "$2"
}

# choose SHOWN WANTED: in the list that shows SHOWN. The list stays shut, since a busy machine can lose an open one.
choose() {
    local step
    point 'combo box' "$1"
    xdotool click 2 sleep 0.5
    for ((step = 0; step < 30; step++)); do
        keys Down
        if locate 'combo box' "$2" 0 2>/dev/null; then
            return
        fi
    done
    fail "'$2' does not come after '$1' in its list"
}

# run_command WORDS: the first that the command palette finds.
run_command() {
    keys ctrl+shift+p
    locate text 'Find a command'
    answer "$1"
}

# point_at_cell X,Y: by keys, from the top left corner of a map of up to 64×64.
point_at_cell() {
    xdotool key --delay 2 --repeat 64 Left Up
    xdotool key --repeat "${1%,*}" Right
    xdotool key --repeat "${1#*,}" Down
}

# paint X,Y...
paint() {
    local cell
    focus_canvas
    for cell in "$@"; do
        point_at_cell "$cell"
        keys Return
    done
}
