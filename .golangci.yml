version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - nilerr
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    misspell:
      locale: ""
  exclusions:
    generated: disable
    presets:
      - std-error-handling # closing a file that was only read, and printing
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
