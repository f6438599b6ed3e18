package twins

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// overlay lays a form's fields over a tap's arguments, typed as the schema says.
//
// "lines.3.quantity" is a field of a list's item; the items are taken in the
// order of their numbers. A repeated name makes a list. An empty field is left
// out, so it keeps the tap's value; an optional text is sent empty, which lets a
// form clear it. Names that the schema lacks belong to the screen.
func overlay(schema *jsonschema.Schema, args json.RawMessage, fields url.Values) (json.RawMessage, error) {
	if len(fields) == 0 {
		return args, nil
	}
	var base map[string]any
	if err := json.Unmarshal(args, &base); err != nil {
		return nil, invalid("a tap's arguments are not an object: %v", err)
	}
	filled, err := fieldValue(schema, "", base, fields)
	if err != nil {
		return nil, err
	}
	return json.Marshal(filled)
}

// Fill reads the screen's draft into a tool's arguments, for a preview such as a running total.
// Fields that cannot be read yet are left out.
func (t Tool[S, In, Out]) Fill(s *Screen, in In) In {
	for fields := maps.Clone(s.Draft); ; {
		args, err := overlay(t.Schema(), mustJSON(in), fields)
		if err != nil && fields.Has(asError(err).Field) {
			if field := asError(err).Field; fields.Get(field) == "" {
				fields.Del(field)
			} else {
				fields.Set(field, "")
			}
			continue
		}
		if parsed, err := t.decode(args); err == nil {
			return parsed.(In)
		}
		return in
	}
}

// fieldValue gives the value for one part of the schema: from the fields if they have it, else base.
func fieldValue(schema *jsonschema.Schema, name string, base any, fields url.Values) (any, error) {
	switch typeOf(schema) {
	case "object":
		object, _ := base.(map[string]any)
		if object == nil {
			object = map[string]any{}
		}
		for _, key := range slices.Sorted(maps.Keys(schema.Properties)) {
			field := strings.TrimPrefix(name+"."+key, ".")
			value, err := fieldValue(schema.Properties[key], field, object[key], fields)
			if err != nil {
				return nil, err
			} else if value == "" && schema.Properties[key].Enum != nil && fields.Has(field) {
				return nil, RefuseField(field, "Choose one.")
			} else if value != nil {
				object[key] = value
			}
		}
		if len(object) == 0 && name != "" {
			return base, nil
		}
		return object, nil
	case "array":
		return listValue(schema.Items, name, base, fields)
	}
	if !fields.Has(name) {
		return base, nil
	}
	value, err := scalar(schema, name, fields.Get(name))
	if value == nil {
		return base, err
	}
	return value, err
}

func listValue(item *jsonschema.Schema, name string, base any, fields url.Values) (any, error) {
	list := []any{}
	for _, text := range fields[name] {
		if value, err := scalar(item, name, text); err != nil {
			return nil, err
		} else if value != nil && value != "" {
			list = append(list, value)
		}
	}
	rows := map[string]bool{}
	for field := range fields {
		if rest, ok := strings.CutPrefix(field, name+"."); ok {
			row, _, _ := strings.Cut(rest, ".")
			rows[row] = true
		}
	}
	if len(rows) > maxListLength {
		return nil, Refuse("A list holds at most %d rows.", maxListLength)
	}
	byNumber := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	for _, row := range slices.SortedFunc(maps.Keys(rows), byNumber) {
		value, err := fieldValue(item, name+"."+row, blank(item), fields)
		if err != nil {
			return nil, err
		}
		list = append(list, value)
	}
	if len(rows) == 0 && !fields.Has(name) {
		return base, nil
	}
	return list, nil
}

// blank is an item with its required fields at zero, so that the tool, not the schema, says what is missing.
func blank(schema *jsonschema.Schema) any {
	if schema.Format == "decimal" {
		return 0
	}
	if typeOf(schema) != "object" {
		return map[string]any{"string": "", "integer": 0, "number": 0, "boolean": false}[typeOf(schema)]
	}
	object := map[string]any{}
	for _, key := range schema.Required {
		object[key] = blank(schema.Properties[key])
	}
	return object
}

// scalar reads one field. It gives nil for an empty field that has no empty value.
func scalar(schema *jsonschema.Schema, name, text string) (any, error) {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
	switch kind := typeOf(schema); {
	case kind == "boolean":
		return text != "" && text != "false", nil
	case text == "" && (kind != "string" || schema.Enum != nil || schema.Format == "decimal"):
		return nil, nil
	case schema.Format == "decimal":
		amount, err := ParseMoney(text)
		if err != nil {
			return nil, RefuseField(name, "Enter an amount in dollars and cents, such as 120.50.")
		}
		return amount, nil
	case schema.Format == "date" && new(Date).UnmarshalText([]byte(text)) != nil:
		return nil, RefuseField(name, "Enter a date in the form YYYY-MM-DD.")
	case kind == "integer":
		n, err := strconv.Atoi(text)
		if err != nil || n < -maxInteger || n > maxInteger {
			return nil, RefuseField(name, "Enter a whole number.")
		}
		return n, nil
	case kind == "number":
		var n float64
		if json.Unmarshal([]byte(text), &n) != nil {
			return nil, RefuseField(name, "Enter a number.")
		}
		return n, nil
	case schema.MaxLength != nil && len([]rune(text)) > *schema.MaxLength:
		return nil, RefuseField(name, "Use at most %d characters.", *schema.MaxLength)
	}
	return text, nil
}
