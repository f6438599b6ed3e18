package twins

import (
	"fmt"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"
)

// Limits on tool arguments, far above what any task needs.
const (
	maxTextLength = 2000
	maxListLength = 200
	maxInteger    = 1_000_000
)

// Enum is a string type with a fixed set of values, which its schema lists.
type Enum interface{ Choices() []string }

// Bytes is file content, in base64 in JSON.
type Bytes []byte

func (Bytes) schema() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "string", ContentEncoding: "base64", MaxLength: new(1 << 20)}
}

// schemaOf derives a tool's input schema from its argument type.
func schemaOf(t reflect.Type) *jsonschema.Resolved {
	own := map[reflect.Type]*jsonschema.Schema{}
	collectOwnSchemas(t, own)
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: own})
	if err != nil {
		panic(fmt.Sprintf("twins: %s has no schema: %v", t, err))
	}
	bound(schema)
	resolved, err := schema.Resolve(nil)
	if err != nil {
		panic(fmt.Sprintf("twins: the schema of %s is broken: %v", t, err))
	}
	return resolved
}

func collectOwnSchemas(t reflect.Type, own map[reflect.Type]*jsonschema.Schema) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch zero := reflect.Zero(t).Interface().(type) {
	case interface{ schema() *jsonschema.Schema }:
		own[t] = zero.schema()
	case Enum:
		own[t] = &jsonschema.Schema{Type: "string", Enum: Map(zero.Choices(), func(s string) any { return s })}
	default:
		if t.Kind() == reflect.Slice {
			collectOwnSchemas(t.Elem(), own)
		} else if t.Kind() == reflect.Struct {
			for field := range t.Fields() {
				collectOwnSchemas(field.Type, own)
			}
		}
	}
}

// bound puts the limits into a schema, where callers can see them.
func bound(s *jsonschema.Schema) {
	switch typeOf(s) {
	case "string":
		if s.Enum == nil && s.Format == "" && s.MaxLength == nil {
			s.MaxLength = new(maxTextLength)
		}
	case "integer":
		s.Minimum, s.Maximum = new(float64(-maxInteger)), new(float64(maxInteger))
	case "array":
		s.MaxItems = new(maxListLength)
		bound(s.Items)
	case "object":
		for _, property := range s.Properties {
			bound(property)
		}
	}
}

// typeOf gives a schema's main type: the first that is not null.
func typeOf(s *jsonschema.Schema) string {
	for _, t := range s.Types {
		if t != "null" {
			return t
		}
	}
	return s.Type
}
