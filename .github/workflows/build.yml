name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  ICONS: mdi@1.6.50 # The version that Debian has.

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The code is formatted for the clang-format of Debian 12.
          - { suite: bookworm, test: .ci/run }
          - { suite: trixie, test: packaging/build.sh test }
    runs-on: ubuntu-24.04
    container:
      image: debian:${{ matrix.suite }}
      options: --init # The tests of orphaned plugins need something to reap them.
    steps:
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - name: Build and test
        run: ${{ matrix.test }}
      - name: Package
        run: packaging/build.sh package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.suite }}
          path: build/release/packages/quarterdeck-*
          if-no-files-found: error

  deb:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        suite: [bookworm, trixie]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.suite }}
      - name: Install, use, upgrade and remove
        run: sudo packaging/linux/check.sh quarterdeck-*.deb ${{ matrix.suite }}

  rpm:
    needs: linux
    runs-on: ubuntu-24.04
    container: fedora:latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: trixie
      - name: Install and use
        run: |
          dnf install --assumeyes jq ./quarterdeck-*.rpm
          packaging/main-job.sh "$RUNNER_TEMP/notes" headless quarterdeck

  windows:
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - name: Keep line ends as they are
        shell: pwsh
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p nsis:p jq:p
            qt6-base:p qt6-httpserver:p qt6-websockets:p qt6-svg:p qt6-imageformats:p qt6-tools:p qt6-translations:p
            qtkeychain:p nlohmann-json:p tl-expected:p openssl:p libzip:p qrencode:p
      - name: Get the icon font
        shell: pwsh
        run: npm install --ignore-scripts --prefix build/icons $env:ICONS
      - name: Build
        run: |
          cmake --preset release -DQUARTERDECK_ICON_PACKAGE="$PWD/build/icons/node_modules/mdi"
          cmake --build --preset release
      - name: Test
        run: ctest --preset release
      - name: Package
        run: cpack --config build/release/CPackConfig.cmake
      - name: Install
        shell: pwsh
        run: exit (Start-Process (Get-Item build/release/packages/*.exe) /S -Wait -PassThru).ExitCode
      - name: Use it, without MSYS2's libraries
        run: |
          packaging/main-job.sh build/notes window \
              env PATH=/c/Windows/System32 "$(cygpath "$LOCALAPPDATA")/Programs/Quarterdeck/quarterdeck.com"
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/release/packages/quarterdeck-*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - name: Install the libraries
        run: |
          brew install ninja pkgconf qtbase qthttpserver qtwebsockets qtsvg qtimageformats qttools qttranslations \
              qtkeychain nlohmann-json tl-expected openssl@3 libzip qrencode
          npm install --ignore-scripts --prefix build/icons "$ICONS"
      - name: Get Qt's licence texts, which Homebrew leaves out
        run: |
          for module in qtbase qthttpserver qtwebsockets qtsvg qtimageformats; do
              brew fetch --build-from-source "$module"
              mkdir -p "build/texts/share/licenses/$module"
              tar -xf "$(brew --cache --build-from-source "$module")" -C "build/texts/share/licenses/$module" \
                  --strip-components 2 "$module-*/LICENSES"
          done
      - name: Build
        run: |
          cmake --preset release -DQUARTERDECK_ICON_PACKAGE="$PWD/build/icons/node_modules/mdi" \
              -DCMAKE_PREFIX_PATH="$PWD/build/texts;$(brew --prefix)"
          cmake --build --preset release
      - name: Test
        run: ctest --preset release
      - name: Package
        run: cpack --config build/release/CPackConfig.cmake
      - name: Use it, without Homebrew's libraries
        run: |
          hdiutil attach build/release/packages/*.dmg -mountpoint build/image
          sudo mv /opt/homebrew /opt/hidden
          trap 'sudo mv /opt/hidden /opt/homebrew' EXIT
          for mode in headless window; do
              packaging/main-job.sh build/notes "$mode" build/image/Quarterdeck.app/Contents/MacOS/Quarterdeck
          done
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/release/packages/quarterdeck-*
          if-no-files-found: error
