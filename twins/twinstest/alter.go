package twinstest

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/sandworld/sandworld/twins"
)

// pool holds a state's strings by where they stand ("orders/id"), so that an
// argument can be swapped for another value of its kind.
type pool struct {
	values map[string][]string
	places map[string][]string
}

func newPool(state any) pool {
	p := pool{map[string][]string{}, map[string][]string{}}
	p.collect("", loose(state))
	return p
}

func (p pool) collect(place string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			p.collect(place+"/"+key, value[key])
		}
	case []any:
		for _, item := range value {
			p.collect(place, item)
		}
	case string:
		if !slices.Contains(p.places[value], place) {
			p.places[value] = append(p.places[value], place)
			p.values[place] = append(p.values[place], value)
		}
	}
}

// siblings draws up to two other values from the widest place that holds this one.
func (p pool) siblings(r *twins.Rand, value string) []any {
	if len(p.places[value]) == 0 {
		return nil
	}
	widest := slices.MaxFunc(p.places[value], func(a, b string) int { return len(p.values[a]) - len(p.values[b]) })
	all := p.values[widest]
	// The next one is likely a near-duplicate, which is the harder case.
	picks := []string{all[(slices.Index(all, value)+1)%len(all)], twins.Pick(r, all)}
	return twins.Map(slices.DeleteFunc(slices.Compact(picks), func(s string) bool { return s == value }), func(s string) any { return s })
}

// alterations gives the step with one argument changed at a time.
func (p pool) alterations(r *twins.Rand, world *twins.World, step twins.Step) []twins.Step {
	tool, err := world.Tool(step.Tool)
	if err != nil {
		return nil
	}
	return twins.Map(p.others(r, tool.Schema(), loose(step.Args)), func(args any) twins.Step {
		altered, _ := json.Marshal(args) // it came from JSON
		return twins.Step{Tool: step.Tool, Args: altered}
	})
}

// others gives values that differ from this one in one place.
func (p pool) others(r *twins.Rand, schema *jsonschema.Schema, value any) []any {
	var out []any
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(schema.Properties)) {
			for _, other := range p.others(r, schema.Properties[key], value[key]) {
				changed := maps.Clone(value)
				changed[key] = other
				out = append(out, changed)
			}
		}
	case []any:
		for i := range value {
			out = append(out, slices.Delete(slices.Clone(value), i, i+1))
			for _, other := range p.others(r, schema.Items, value[i]) {
				changed := slices.Clone(value)
				changed[i] = other
				out = append(out, changed)
			}
		}
		if len(value) > 0 {
			out = append(out, append(slices.Clone(value), value[0]))
		}
	case float64:
		return []any{value + 1, value - 1}
	case bool:
		return []any{!value}
	case string:
		return p.otherTexts(r, schema, value)
	case nil: // an optional argument that the step leaves out
		switch is := func(t string) bool { return schema.Type == t || slices.Contains(schema.Types, t) }; {
		case is("boolean"):
			return []any{true}
		case is("integer"), is("number"):
			return []any{1}
		case is("string"):
			return p.otherTexts(r, schema, "")
		}
	}
	return out
}

func (p pool) otherTexts(r *twins.Rand, schema *jsonschema.Schema, value string) []any {
	switch {
	case schema.Enum != nil:
		others := twins.Shuffled(r, twins.Filter(schema.Enum, func(choice any) bool { return choice != value }))
		return others[:min(2, len(others))]
	case schema.Format == "decimal":
		amount, _ := twins.ParseMoney(value)
		return []any{amount + 1, amount - 1}
	case schema.Format == "date":
		return []any{twins.Date(value).AddDays(1), twins.Date(value).AddDays(-1)}
	}
	return append(p.siblings(r, value), value+"zq")
}

func loose(value any) any {
	var out any
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &out)
	}
	if err != nil {
		panic(err)
	}
	return out
}
