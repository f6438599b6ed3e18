package: wire
output: wire/types.gen.go
generate: { models: true }
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  additional-initialisms: [MS]
  prefer-skip-optional-pointer: true
