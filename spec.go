// Package sandworld holds the HTTP contract, from which the server stubs and the Go client are generated.
package sandworld

import _ "embed"

// OpenAPI is openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI []byte
