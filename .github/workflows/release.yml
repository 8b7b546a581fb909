# A tag such as v0.2.0 drafts a release with programs, Python packages and the offline file.
# Run by hand, it only builds them. Nothing goes to a package registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, wheel: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, wheel: aarch64 }
          - { os: macos-15, target: aarch64-apple-darwin, wheel: aarch64 }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, wheel: x64 }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build and try the program
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --target "$TARGET"
          # Otherwise the program needs a DLL that Windows does not come with.
          if [ "$RUNNER_OS" = Windows ]; then export RUSTFLAGS="-C target-feature=+crt-static"; fi
          cargo install --locked --profile dist --path . --target "$TARGET" --root installed
          oyun=installed/bin/oyun
          test "$("$oyun" josephus 41 3 -f plain)" = 31
          folder="oyun-$TARGET"
          mkdir "$folder" dist
          cp installed/bin/* README.md CHANGELOG.md LICENSE-* "$folder"
          "$oyun" man --lang en >"$folder/oyun.1"
          for shell in bash zsh fish; do
            "$oyun" completions "$shell" --lang en >"$folder/oyun.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$folder.zip" "$folder"
          else
            tar -czf "dist/$folder.tar.gz" "$folder"
          fi
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.wheel }}
          manylinux: auto
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          args: --profile dist --locked --out dist --manifest-path bindings/python/Cargo.toml
      - name: Test the wheel
        run: |
          pip install dist/*.whl --requirement bindings/python/requirements-dev.txt
          pytest bindings/python --ignore bindings/python/tests/test_same_answers.py
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --target wasm32-unknown-unknown
      - run: scripts/build-html
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: dist/oyun.html

  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          args: --out dist --manifest-path bindings/python/Cargo.toml
      - uses: actions/upload-artifact@v6
        with:
          name: source
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [native, page, source]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
