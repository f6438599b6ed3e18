package: api
output: api/server.gen.go
generate: { chi-server: true, strict-server: true }
additional-imports: [{ package: github.com/sandworld/sandworld/wire, alias: . }]
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  prefer-skip-optional-pointer: true
