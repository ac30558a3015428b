version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard: # the layers of docs/architecture.md
      rules:
        editor:
          list-mode: lax
          files: ["**/internal/editor/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: it is a layer above }
        debug:
          list-mode: lax
          files: ["**/internal/debug/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/editor, desc: it is a layer above }
        verify:
          list-mode: lax
          files: ["**/internal/verify/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/editor, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/debug, desc: it is a layer above }
        machine:
          list-mode: lax
          files: ["**/internal/machine/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/editor, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/debug, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/verify, desc: it is a layer above }
        build:
          list-mode: lax
          files: ["**/internal/build/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/editor, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/debug, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/verify, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/machine, desc: it is a layer above }
        files:
          list-mode: lax
          files: ["**/internal/files/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/editor, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/debug, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/verify, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/machine, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/build, desc: it is a layer above }
        text:
          list-mode: lax
          files: ["**/internal/text/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/editor, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/debug, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/verify, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/machine, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/build, desc: it is a layer above }
            - { pkg: github.com/sixer-emu/sixer/internal/files, desc: it is a layer above }
        library:
          list-mode: lax
          files: ["**/arm/*.go", "**/asm/*.go", "**/asm/source/*.go", "**/cart/*.go", "**/console/*.go", "**/controller/*.go", "**/cpu6507/*.go", "**/riot/*.go", "**/tia/*.go", "**/internal/core/**", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/internal/play, desc: the library needs no tool }
            - { pkg: github.com/sixer-emu/sixer/internal/editor, desc: the library needs no tool }
            - { pkg: github.com/sixer-emu/sixer/internal/debug, desc: the library needs no tool }
            - { pkg: github.com/sixer-emu/sixer/internal/verify, desc: the library needs no tool }
            - { pkg: github.com/sixer-emu/sixer/internal/machine, desc: the library needs no tool }
            - { pkg: github.com/sixer-emu/sixer/internal/build, desc: the library needs no tool }
            - { pkg: github.com/sixer-emu/sixer/internal/files, desc: the library needs no tool }
        chips:
          list-mode: lax
          files: ["**/arm/*.go", "**/controller/*.go", "**/cpu6507/*.go", "**/riot/*.go", "**/tia/*.go", "!$test"]
          deny:
            - { pkg: github.com/sixer-emu/sixer/cart, desc: only console wires the chips }
            - { pkg: github.com/sixer-emu/sixer/console, desc: only console wires the chips }
            - { pkg: github.com/sixer-emu/sixer/controller, desc: only console wires the chips }
            - { pkg: github.com/sixer-emu/sixer/cpu6507, desc: only console wires the chips }
            - { pkg: github.com/sixer-emu/sixer/riot, desc: only console wires the chips }
            - { pkg: github.com/sixer-emu/sixer/tia, desc: only console wires the chips }
        window:
          list-mode: lax
          files: ["$all", "!**/internal/play/desktop/**", "!**/internal/play/paint/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: the rest must work with no display }
            - { pkg: github.com/ebitengine/oto, desc: the rest must work with no sound device }
    exhaustive:
      default-signifies-exhaustive: true
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      locale: ""
  exclusions:
    generated: disable
    presets:
      - std-error-handling # closing a file that was only read, and printing
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
