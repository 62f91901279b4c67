#!/usr/bin/env bash
# Installs what is missing, builds Quarterdeck, and then runs it, its tests or its benchmarks, or packages it.
# For Debian 12 and 13 and Ubuntu 24.04.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${PRESET:-release}

usage() {
    cat >&2 <<'END'
Usage: packaging/build.sh run [OPTION...]   start Quarterdeck with these options
       packaging/build.sh test [OPTION...]  run the tests, passing these to ctest
       packaging/build.sh test-obs          run the tests against OBS Studio, which test leaves out
       packaging/build.sh test-limits       try every large limit in 1 GiB of memory, which test leaves out too
       packaging/build.sh test-kills        kill it 1,000 times, and check what it has kept
       packaging/build.sh soak              keep it busy for 20 minutes, and check that nothing grows
       packaging/build.sh bench [ROW...]    run the benchmarks
       packaging/build.sh fuzz [NAME...]    fuzz these parsers or all, each for $QUARTERDECK_FUZZ_SECONDS or 600 s
       packaging/build.sh package           make a .deb and an .rpm in build/release/packages
PRESET=debug or PRESET=sanitize chooses another build for run and test.
END
    exit 2
}

install_missing() {
    local missing=() package as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here. Install your system's equivalents of: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    # One broken third-party source fails the update, though ours were read.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}"
}

install_build_tools() {
    # What reads SVG pictures became a package of its own after these releases.
    local svg=()
    grep --quiet --no-messages 'bookworm\|noble' /etc/os-release || svg=(qt6-svg-plugins)
    install_missing g++ cmake ninja-build ccache libgl-dev libssl-dev libzip-dev libqrencode-dev libexpected-dev nlohmann-json3-dev \
        qt6-base-dev qt6-httpserver-dev qt6-websockets-dev qt6-qpa-plugins libqt6sql6-sqlite \
        qt6-l10n-tools qt6-translations-l10n qt6-image-formats-plugins qt6-svg-dev "${svg[@]}" \
        qtkeychain-qt6-dev libsecret-1-0 libpulse-dev \
        pkgconf libxcb-xkb-dev libxcb-xtest0-dev libxkbcommon-x11-dev xdg-utils libglib2.0-bin \
        fonts-dejavu-core fonts-materialdesignicons-webfont "$@"
}

install_test_tools() {
    # Ubuntu has Chromium only as a snap.
    local node=() browser=()
    grep --quiet --no-messages '^ID=ubuntu' /etc/os-release || browser=(chromium)
    command -v npm >/dev/null || node=(nodejs npm ca-certificates)
    install_build_tools xvfb xauth xdotool curl iproute2 x11-xkb-utils dbus-daemon mpv mpv-mpris dunst i3lock \
        pulseaudio pulseaudio-utils \
        xdg-desktop-portal gnome-keyring openbox trayer wmctrl xterm x11-utils desktop-file-utils \
        zbar-tools "${browser[@]}" "${node[@]}" "$@"
    if [[ ! $root/tests/node_modules/.package-lock.json -nt $root/tests/package-lock.json ]]; then
        (cd "$root/tests" && npm ci --ignore-scripts)
    fi
}

build() {
    cmake -S "$root" --preset "$preset" --log-level=WARNING "-DCMAKE_COMPILE_WARNING_AS_ERROR=${CI:-false}"
    cmake --build "$root/build/$preset" --parallel "$(nproc)" "$@"
}

main() {
    case ${1:-} in
    run)
        install_build_tools
        build --target quarterdeck
        exec "$root/build/$preset/bin/quarterdeck" "${@:2}"
        ;;
    test)
        install_test_tools
        build
        cd "$root" && exec ctest --preset "$preset" --parallel "$(nproc)" "${@:2}"
        ;;
    test-obs)
        install_test_tools obs-studio obs-plugins libgl1-mesa-dri libegl-mesa0
        build
        cd "$root" && exec ctest --preset "$preset" --build-config obs --label-regex obs "${@:2}"
        ;;
    test-limits)
        preset=release
        install_test_tools
        build --target quarterdeck example-plugin
        cd "$root" && exec ctest --preset "$preset" --build-config limits --label-regex limits --verbose "${@:2}"
        ;;
    test-kills | soak)
        install_test_tools
        build --target endurance
        exec "$root/tests/support/with-display.sh" "$root/build/$preset/bin/endurance" "${1#test-}"
        ;;
    bench)
        preset=release
        install_test_tools wrk
        build --target quarterdeck empty-window benchmark-probe
        exec "$root/tests/support/with-display.sh" node "$root/tests/benchmarks/run.mjs" "${@:2}"
        ;;
    fuzz)
        preset=fuzz
        install_build_tools clang libclang-rt-dev llvm iproute2
        build --target quarterdeck-fuzz
        local targets=("${@:2}") target
        ((${#targets[@]} > 0)) || mapfile -t targets < <(basename --multiple "$root"/tests/fuzz/seeds/*/)
        for target in "${targets[@]}"; do
            "$root/tests/fuzz/run.sh" "$target"
        done
        ;;
    package)
        preset=release
        install_build_tools dpkg-dev file rpm
        build --target quarterdeck
        cd "$root/build/$preset" && exec cpack
        ;;
    *) usage ;;
    esac
}

# CI sources this file for install_missing.
[[ ${BASH_SOURCE[0]} != "$0" ]] || main "$@"
