// Package sandworld holds the HTTP contract, from which the server stubs and the Go client are generated.
package sandworld

import (
	"embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
)

// OpenAPI is openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI []byte

// Spec is openapi.yaml, parsed. Its info.version is the product's version.
var Spec = sync.OnceValue(func() *openapi3.T {
	spec, err := openapi3.NewLoader().LoadFromData(OpenAPI)
	if err != nil {
		panic(fmt.Sprintf("openapi.yaml is broken: %v", err))
	}
	return spec
})

// Schema gives one of the spec's named schemas.
func Schema(name string) *openapi3.Schema { return Spec().Components.Schemas[name].Value }

// Explain words a failed validation. It names the field at fault, and quotes neither the schema nor the value.
func Explain(err error) string {
	fault, ok := errors.AsType[*openapi3.SchemaError](err)
	if !ok {
		return err.Error()
	}
	path := fault.JSONPointer()
	// A field that is a reference with a description reports through allOf.
	for inner, ok := errors.AsType[*openapi3.SchemaError](fault.Origin); ok && fault.SchemaField == "allOf"; inner, ok = errors.AsType[*openapi3.SchemaError](fault.Origin) {
		fault, path = inner, append(path, inner.JSONPointer()...)
	}
	where := strings.Join(path, ".")
	if request, ok := errors.AsType[*openapi3filter.RequestError](err); ok && request.Parameter != nil {
		where = request.Parameter.Name
	}
	reason := fault.Reason
	if strings.HasSuffix(reason, "is unsupported") {
		reason = fmt.Sprintf("%s; the fields are %s", strings.NewReplacer("property", "the field", "unsupported", "unknown").Replace(reason),
			strings.Join(slices.Sorted(maps.Keys(fault.Schema.Properties)), ", "))
	} else if fault.SchemaField == "anyOf" {
		reason = "this type of value is not taken here"
	}
	return strings.TrimPrefix(where+": "+reason, ": ")
}

// Pictures holds the screenshots in the docs, which the home page shows too.
//
//go:embed docs/images
var Pictures embed.FS
