version: "2"

run:
  build-tags: [screenshots]
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard: # the rules of app/docs/architecture.md
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - {pkg: "doublecorner/app", desc: &engine the engine is plain Go}
            - {pkg: "github.com/maxence-charriere/go-app", desc: *engine}
            - {pkg: "syscall/js", desc: *engine}
        screens:
          files: ["**/app/internal/screen/*/*.go", "!$test"]
          deny:
            - {pkg: "doublecorner/app/internal/screen/", desc: a screen reaches another only through a route}
        below-screens:
          files: ["**/app/internal/**", "!**/app/internal/screen/**", "!**/app/internal/shell/**", "!$test"]
          deny:
            - {pkg: "doublecorner/app/internal/screen", desc: &below-screens only the shell knows the screens}
            - {pkg: "doublecorner/app/internal/shell", desc: *below-screens}
        page:
          files: ["**/app/internal/**", "!**/app/internal/screen/screentest/**", "!**/app/internal/store/**", "!$test"]
          deny:
            - {pkg: "doublecorner/app/internal/worker", desc: &page only main plugs these in}
            - {pkg: "doublecorner/app/internal/store", desc: *page}
        worker:
          files: ["**/app/internal/worker/**", "**/app/internal/store/**", "**/app/internal/archive/**", "**/app/internal/tables/**", "**/app/internal/puzzle/**", "**/app/internal/computer/**", "**/app/internal/text/**", "!$test"]
          deny:
            - {pkg: "github.com/maxence-charriere/go-app", desc: &worker the worker and storage use no controller and no view}
            - {pkg: "doublecorner/app/internal/backup", desc: *worker}
            - {pkg: "doublecorner/app/internal/board", desc: *worker}
            - {pkg: "doublecorner/app/internal/exercise", desc: *worker}
            - {pkg: "doublecorner/app/internal/notes", desc: *worker}
            - {pkg: "doublecorner/app/internal/outbox", desc: *worker}
            - {pkg: "doublecorner/app/internal/progress", desc: *worker}
            - {pkg: "doublecorner/app/internal/session", desc: *worker}
            - {pkg: "doublecorner/app/internal/settings", desc: *worker}
            - {pkg: "doublecorner/app/internal/widget", desc: *worker}
        views:
          files: ["**/app/internal/board/**", "**/app/internal/widget/**", "!$test"]
          deny:
            - {pkg: "doublecorner/engine", desc: &views a board or a widget knows no rule and no screen}
            - {pkg: "doublecorner/app/internal/session", desc: *views}
            - {pkg: "doublecorner/app/internal/route", desc: *views}
        game:
          files: ["**/app/internal/game/**", "!$test"]
          deny:
            - {pkg: "doublecorner/app", desc: the table of games rests on the engine alone}
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
