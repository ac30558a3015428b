name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      # sixer is built from source. The repository variable SIXER_REPOSITORY may name your own copy of it.
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.SIXER_REPOSITORY || 'sixer-emu/sixer' }}
          path: .sixer
      - uses: actions/setup-go@v5
        with:
          go-version-file: .sixer/go.mod
          cache-dependency-path: .sixer/go.sum
      - run: go install -C .sixer ./cmd/sixer
        env:
          CGO_ENABLED: "0"

      - run: sixer test tests
      - run: sixer check
      - run: sixer check --variant pal60
      - run: sixer asm
      - run: sixer asm --variant pal60

      # The cartridge's images, and the pictures of any test that failed
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: GAMENAME
          path: |
            build/*.bin
            tests/**/*.actual.png
            tests/**/*.diff.png
