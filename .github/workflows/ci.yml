name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Warnings are errors here, and each new Rust brings new ones.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Ubuntu packages browsers only as snaps; the runner comes with these two.
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # For Lean, the oldest Rust and actionlint, which the scripts install from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
