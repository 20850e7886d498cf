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
    # Imports point down: editor, canvas, doodads, levelio, palette, internal.
    # A package name is a prefix unless it ends in $.
    depguard:
      rules:
        without-a-display:
          files:
            - $all
            - "!${base-path}/*.go"
            - "!${base-path}/editor/*.go"
            - "!${base-path}/editor/ui/**"
            - "!${base-path}/editor/*panel*/**"
            - "!${base-path}/canvas/*.go"
            - "!${base-path}/icons/**"
            - "!${base-path}/e2e/**"
          deny:
            - {pkg: fyne.io, desc: &display only the window and its widgets know Fyne and cgo}
            - {pkg: github.com/sqweek, desc: *display}
            - {pkg: C$, desc: *display}
            - {pkg: doodlepad/editor$, desc: *display}
            - {pkg: doodlepad/editor/ui, desc: *display}
            - {pkg: doodlepad/canvas$, desc: *display}
            - {pkg: doodlepad/icons, desc: *display}
        canvas:
          files: ["${base-path}/canvas/**"]
          deny:
            - &editor {pkg: doodlepad/editor, desc: &down imports point down}
        doodads:
          files: ["${base-path}/doodads/**"]
          deny:
            - *editor
            - &canvas {pkg: doodlepad/canvas, desc: *down}
        levelio:
          files: ["${base-path}/levelio/**"]
          deny:
            - *editor
            - *canvas
            - &doodads {pkg: doodlepad/doodads, desc: *down}
        chunk:
          files: ["${base-path}/levelio/chunk/**"]
          deny:
            - {pkg: doodlepad/levelio$, desc: *down}
        palette-and-icons:
          files: ["${base-path}/palette/**", "${base-path}/icons/**"]
          deny:
            - *editor
            - *canvas
            - *doodads
            - {pkg: doodlepad/levelio, desc: *down}

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
