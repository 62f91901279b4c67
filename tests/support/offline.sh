#!/bin/sh
# Runs a command on a network of its own, which has only a loopback interface.
# shellcheck disable=SC2016 # The inner shell expands it.
exec unshare --net --map-root-user sh -c 'ip link set lo up && exec "$@"' sh "$@"
