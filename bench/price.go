package bench

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

//go:embed prices.json
var listPrices []byte

// Price is dollars for a million tokens. A cache price that is left out is the input price.
type Price struct {
	Input      *float64 `json:"input"`
	CacheRead  *float64 `json:"cache_read,omitempty"`
	CacheWrite *float64 `json:"cache_write,omitempty"`
	Output     *float64 `json:"output"`
}

// PriceOf gives an agent's price from the user's table if a path is given, else from ours. It is nil if neither has it.
func PriceOf(agent results.Agent, path string) (*Price, error) {
	if agent.Baseline {
		return &Price{Input: new(0.0), Output: new(0.0)}, nil
	}
	table := struct {
		AsOf   string            `json:"as_of"`
		Models map[string]*Price `json:"models"`
	}{}
	_ = json.Unmarshal(listPrices, &table) // a test reads it
	if path != "" {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		decoder := json.NewDecoder(bytes.NewReader(wire.Text(data)))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&table); err != nil {
			return nil, fmt.Errorf(`%s must look like {"models": {"ID": {"input": 2, "output": 10}}}: %w`, path, err)
		}
	}
	price := table.Models[agent.Model]
	if price != nil && (price.Input == nil || price.Output == nil || min(*price.Input, *price.Output, *cmp.Or(price.CacheRead, price.Input), *cmp.Or(price.CacheWrite, price.Input)) < 0) {
		return nil, fmt.Errorf("%s: the price of %s needs input and output, and nothing below 0", path, agent.Model)
	}
	return price, nil
}

// cost gives dollars, or nil when the price is unknown.
func (p *Price) cost(t results.Tokens) *float64 {
	if p == nil {
		return nil
	}
	cached := float64(t.CacheRead)**cmp.Or(p.CacheRead, p.Input) + float64(t.CacheWrite)**cmp.Or(p.CacheWrite, p.Input)
	return new((float64(t.Input)**p.Input + float64(t.Output)**p.Output + cached) / 1e6)
}
