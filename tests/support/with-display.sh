#!/bin/sh
# Runs a command on an X display of its own, away from the user's desktop, buses and sound server.
# With no address at all, libdbus forks to start a bus, which can hang under the sanitizers.
unset WAYLAND_DISPLAY XDG_SESSION_TYPE
export LC_ALL=C.UTF-8 QT_QPA_PLATFORM=xcb DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
export PULSE_SERVER=unix:/dev/null
exec xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24 -noreset' "$@"
