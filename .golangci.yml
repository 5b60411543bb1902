version: "2"

run:
  tests: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam

  exclusions:
    presets:
      - std-error-handling # Unchecked Close, Flush and printing.
    rules:
      # cgo writes 0 == 0 for each pointer to a field that is passed to C.
      - path: internal/device/decode/
        linters: [gocritic]
        text: dupSubExpr

  settings:
    misspell:
      locale: UK
      # Comments only: names and strings must often match the American ones in SDL and Go.
      mode: restricted

    nolintlint:
      require-explanation: true
      require-specific: true

    depguard:
      rules:
        # Compiling SDL is slow, and the game's logic must run with no display.
        sdl:
          files:
            - $all
            - "!$test"
            - "!${config-path}/*.go"
            - "!${config-path}/input/**"
            - "!${config-path}/render/**"
            - "!${config-path}/internal/device/audio/**"
            - "!${config-path}/internal/**/*test/**" # Test helpers, named as net/http/httptest is.
          deny:
            - pkg: github.com/veandco/go-sdl2
              desc: only main, input, render, audio and test helpers use SDL

        # A group imports only itself and the groups before it, as in docs/dev/architecture.md.
        # Tests and their helpers may reach further.
        libraries:
          files: ["${config-path}/core/**", "${config-path}/fonts/**", "!$test"]
          list-mode: lax
          deny: &ours [{pkg: minofall/, desc: the groups import one way only}]
        base:
          files: ["${config-path}/internal/base/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/internal/base]
          deny: *ours
        scene:
          files: ["${config-path}/internal/scene/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene]
          deny: *ours
        game:
          files: ["${config-path}/internal/game/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game]
          deny: *ours
        bots:
          files: ["${config-path}/internal/bots/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots]
          deny: *ours
        teach:
          files: ["${config-path}/internal/teach/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots, minofall/internal/teach]
          deny: *ours
        online:
          files: ["${config-path}/internal/online/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots, minofall/internal/teach, minofall/internal/online]
          deny: *ours
        files:
          files: ["${config-path}/internal/files/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots, minofall/internal/teach, minofall/internal/online, minofall/internal/files, minofall/packaging]
          deny: *ours
        view:
          files: ["${config-path}/internal/view/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots, minofall/internal/teach, minofall/internal/online, minofall/internal/files, minofall/internal/view]
          deny: *ours
        screens:
          files: ["${config-path}/internal/screens/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots, minofall/internal/teach, minofall/internal/online, minofall/internal/files, minofall/internal/view, minofall/internal/screens]
          deny: *ours
        device:
          files: ["${config-path}/internal/device/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/fonts, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots, minofall/internal/teach, minofall/internal/online, minofall/internal/files, minofall/internal/view, minofall/internal/screens, minofall/internal/device]
          deny: *ours
        cli:
          files: ["${config-path}/internal/cli/**", "!$test", "!${config-path}/internal/**/*test/**"]
          list-mode: lax
          allow: [minofall/core, minofall/internal/base, minofall/internal/scene, minofall/internal/game, minofall/internal/bots, minofall/internal/teach, minofall/internal/online, minofall/internal/files, minofall/internal/view, minofall/internal/screens, minofall/internal/device, minofall/internal/cli]
          deny: *ours
        window:
          files: ["${config-path}/input/**", "${config-path}/render/**", "!$test"]
          list-mode: lax
          allow: [minofall/core, minofall/fonts, minofall/internal/base, minofall/internal/scene, minofall/internal/device]
          deny: *ours

        # A game is drawn the same whether or not it has been reviewed.
        hud:
          files: ["${config-path}/internal/view/hud/**", "${config-path}/internal/view/playfield/**"]
          deny:
            - {pkg: minofall/internal/teach/review, desc: grades are drawn by view/grade}
            - {pkg: minofall/internal/teach/reason, desc: grades are drawn by view/grade}
            - {pkg: minofall/internal/teach/match, desc: grades are drawn by view/grade}

        # Areas of screens lead to each other only through app's routes.
        areas:
          files:
            - ${config-path}/internal/screens/**
            - "!$test"
            - "!${config-path}/internal/screens/app/**"
            - "!${config-path}/internal/screens/online/**"
          list-mode: lax
          allow: [minofall/internal/screens/rulepicker]
          deny: [{pkg: minofall/internal/screens/, desc: no area of screens imports another}]
        # Online is one area in several packages.
        online-area:
          files: ["${config-path}/internal/screens/online/**", "!$test"]
          list-mode: lax
          allow: [minofall/internal/screens/online/, minofall/internal/screens/rulepicker]
          deny: [{pkg: minofall/internal/screens/, desc: no area of screens imports another}]
