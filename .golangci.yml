version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - nolintlint
    - unconvert
  settings:
    errcheck:
      # A writer's Close can lose data, so only readers are here.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.ReadCloser).Close
        - (io/fs.File).Close
        - (*doodlepad/levelio.Drawing).Close
        - (*doodlepad/levelio/pack.File).Close
        - (*archive/zip.ReadCloser).Close
        - (*compress/gzip.Reader).Close
        - (*github.com/klauspost/compress/zip.ReadCloser).Close
        - (*github.com/klauspost/compress/gzip.Reader).Close
    # Imports point down the list in docs/architecture.md. A package name is a prefix unless it ends in $.
    depguard:
      rules:
        without-a-display:
          files:
            - $all
            - "!${base-path}/*.go"
            - "!${base-path}/editor/*.go"
            - "!${base-path}/editor/e2e/**"
            - "!${base-path}/editor/feature/**"
            - "!${base-path}/editor/packtab/**"
            - "!${base-path}/editor/drawtab/**"
            - "!${base-path}/editor/workspace/**"
            - "!${base-path}/editor/command/**"
            - "!${base-path}/editor/shell/**"
            - "!${base-path}/editor/ui/**"
            - "!${base-path}/canvas/*.go"
            - "!${base-path}/icons/**"
          deny:
            - {pkg: fyne.io, desc: &display only the window and its widgets know Fyne and cgo}
            - {pkg: github.com/sqweek, desc: *display}
            - {pkg: C$, desc: *display}
            - {pkg: doodlepad/editor$, desc: *display}
            - {pkg: doodlepad/editor/feature, desc: *display}
            - {pkg: doodlepad/editor/packtab, desc: *display}
            - {pkg: doodlepad/editor/drawtab, desc: *display}
            - {pkg: doodlepad/editor/workspace, desc: *display}
            - {pkg: doodlepad/editor/command, desc: *display}
            - {pkg: doodlepad/editor/shell, desc: *display}
            - {pkg: doodlepad/editor/ui, desc: *display}
            - {pkg: doodlepad/canvas$, desc: *display}
            - {pkg: doodlepad/icons, desc: *display}
        features:
          files: ["${base-path}/editor/feature/**"]
          list-mode: lax
          allow: [doodlepad/editor/feature/featuretest]
          deny:
            - &window {pkg: doodlepad/editor$, desc: &down imports point down}
            - &feature {pkg: doodlepad/editor/feature, desc: only the list of features imports one}
            - &native {pkg: doodlepad/editor/shell/native, desc: only main knows the system's file dialogs}
        packtab:
          files: ["${base-path}/editor/packtab/**"]
          list-mode: lax
          allow: [doodlepad/editor/feature/featuretest]
          deny: [*window, *feature, *native]
        drawtab:
          files: ["${base-path}/editor/drawtab/**", "!$test"]
          deny: [*window, *feature, *native, &packtab {pkg: doodlepad/editor/packtab, desc: *down}]
        workspace:
          files: ["${base-path}/editor/workspace/**", "!$test"]
          deny: [*window, *feature, *native, *packtab, &drawtab {pkg: doodlepad/editor/drawtab, desc: *down}]
        command:
          files: ["${base-path}/editor/command/**", "!$test"]
          deny: [*window, *feature, *native, *packtab, *drawtab, &workspace {pkg: doodlepad/editor/workspace, desc: *down}]
        shell:
          files: ["${base-path}/editor/shell/**", "!$test"]
          deny: [*window, *feature, *packtab, *drawtab, *workspace, &command {pkg: doodlepad/editor/command, desc: *down}]
        widgets:
          files: ["${base-path}/editor/ui/**", "!$test"]
          deny: [*window, *feature, *packtab, *drawtab, *workspace, *command, {pkg: doodlepad/editor/shell, desc: *down}]
        document:
          files: ["${base-path}/editor/document/**"]
          deny:
            - {pkg: doodlepad/editor/openfile, desc: *down}
            - {pkg: doodlepad/editor/tools, desc: *down}
            - {pkg: doodlepad/editor/stamps, desc: *down}
        dpad-and-publish:
          files: ["${base-path}/cmd/**", "${base-path}/publish/**"]
          deny: [&editor {pkg: doodlepad/editor, desc: *down}]
        play:
          files: ["${base-path}/play/**"]
          deny:
            - *editor
            - &publish {pkg: doodlepad/publish, desc: *down}
            - &canvas {pkg: doodlepad/canvas, desc: *down}
        canvas:
          files: ["${base-path}/canvas/**"]
          deny: [*editor, *publish, &play {pkg: doodlepad/play, desc: *down}]
        doodads:
          files: ["${base-path}/doodads/**", "!$test"]
          deny: [*editor, *publish, *play, *canvas]
        levelio:
          files: ["${base-path}/paper/**", "${base-path}/picture/**", "${base-path}/terrain/**", "${base-path}/levelio/**"]
          deny: [*editor, *publish, *play, *canvas, &doodads {pkg: doodlepad/doodads, desc: *down}]
        chunk:
          files: ["${base-path}/levelio/chunk/**"]
          deny: [{pkg: doodlepad/levelio$, desc: *down}]
        palette-icons-and-internal:
          files: ["${base-path}/palette/**", "${base-path}/icons/**", "${base-path}/internal/**"]
          deny: [*editor, *publish, *play, *canvas, *doodads, {pkg: doodlepad/levelio, desc: *down}]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
