name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, node: '20.19', electron: pinned }
          - { os: windows-latest, node: '24', electron: pinned }
          - { os: macos-latest, node: '26', electron: pinned }
          - { os: ubuntu-24.04, node: '24', electron: newest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm run setup
      - if: runner.os == 'Linux'
        name: Install a desktop, and allow Chromium's sandbox
        run: |
          sudo "$(command -v node)" build/setup.js --desktop
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - if: matrix.electron == 'newest'
        run: npm install --no-save --ignore-scripts electron@latest
      - run: npm test
      - run: npm run test:long
      - if: runner.os == 'Linux' && matrix.electron == 'pinned'
        run: npm run lint && npm run typecheck && npm run test:install

  installers:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
      DICEHALL_NO_POKEMON_ART: '1'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '24'
      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: dicehall-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.dmg
