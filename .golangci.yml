version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, misspell, nilnesserr, revive, unconvert, unparam]
  settings:
    misspell: { ignore-rules: [controll] } # xdotool's Control_L
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: unused-parameter
        - name: indent-error-flow
        - name: var-naming
  exclusions:
    generated: lax
    presets: [std-error-handling]
    paths: [scratch, node_modules]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports: { local-prefixes: [github.com/sandworld/sandworld] }
