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

  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-14, name: macos-arm64 }
          - { os: windows-2022, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      # On Linux it builds in a container with an old C library, so that the wheel runs on older systems too.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2_28"
          rust-toolchain: stable
      - run: pip install --no-index --find-links dist etlq
      - run: etlq "count by provider" testdata/sample.etl
      - run: python -c "import etlq; assert list(etlq.open('testdata/sample.etl').query())"
      - uses: actions/upload-artifact@v4
        with:
          name: etlq-wheel-${{ matrix.name }}
          path: dist/*.whl
          if-no-files-found: error
