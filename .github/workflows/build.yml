name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, binary: etlq }
          - { os: macos-14, name: macos-arm64, binary: etlq }
          - { os: windows-2022, name: windows-x86_64, binary: etlq.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable test --workspace --locked
      - run: cargo +stable build --release --locked
      - run: target/release/etlq "count by provider" testdata/sample.etl
      - uses: actions/upload-artifact@v4
        with:
          name: etlq-${{ matrix.name }}
          path: target/release/${{ matrix.binary }}
          if-no-files-found: error
