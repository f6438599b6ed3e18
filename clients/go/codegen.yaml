package: client
output: clients/go/client.gen.go
generate: { client: true }
additional-imports: [{ package: github.com/sandworld/sandworld/wire, alias: . }]
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  prefer-skip-optional-pointer: true
  client-type-name: Raw
