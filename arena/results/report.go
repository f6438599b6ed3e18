package results

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// Report sums up one run.
type Report struct {
	FormatVersion int            `json:"format_version"`
	RunID         string         `json:"run_id"`
	Agent         Agent          `json:"agent"`
	Modes         []Row          `json:"modes"`
	Statuses      map[string]int `json:"statuses"`
	Failures      []Failure      `json:"failed_checks"`
}

// NewReport sums up a run's results.
func NewReport(all []Result) Report {
	cells := Tally(all)
	report := Report{FormatVersion: FormatVersion, Modes: Rows(cells, nil), Statuses: map[string]int{}, Failures: Failures(cells)}
	for _, r := range all {
		report.RunID, report.Agent = r.RunID, r.Agent
		report.Statuses[r.Status]++
	}
	return report
}

// Percent writes a share.
func Percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 1, 64) + "%" }

// Rate writes a rate with its interval.
func (e *Estimate) Rate() string {
	if e == nil {
		return "–"
	}
	return fmt.Sprintf("%s (%.0f to %.0f)", Percent(e.Value), 100*e.Low, 100*e.High)
}

// Points writes a difference of rates with its interval.
func (e *Estimate) Points() string {
	if e == nil {
		return "–"
	}
	return fmt.Sprintf("%+.1f pts (%+.0f to %+.0f)", 100*e.Value, 100*e.Low, 100*e.High)
}

// Dollars writes a cost, which may be unknown.
func Dollars(cost *float64) string {
	if cost == nil {
		return "unknown"
	}
	return fmt.Sprintf("$%.3f", *cost)
}

// HighestPassK writes pass^k for the most trials that were played.
func (r Row) HighestPassK() string {
	if len(r.PassK) == 0 {
		return "–"
	}
	return fmt.Sprintf("%s (k=%d)", Percent(r.PassK[len(r.PassK)-1]), len(r.PassK))
}

func (r Report) title() string {
	title := strings.TrimSpace(r.Agent.Name() + " " + r.Agent.Effort)
	if r.Agent.User != "" {
		title += ", with " + r.Agent.User + " as the user"
	}
	return title + ", run " + r.RunID
}

func (r Report) tables() [][][]string {
	modes := [][]string{{"mode", "episodes", "pass rate (95% interval)", "pass^k", "GUI tax (95% interval)", "steps", "cost each", "errors"}}
	for _, row := range r.Modes {
		modes = append(modes, []string{string(row.Mode), strconv.Itoa(row.Episodes), row.PassRate.Rate(), row.HighestPassK(), row.Tax.Points(),
			fmt.Sprintf("%.1f", row.Steps), Dollars(row.Cost), strconv.Itoa(row.Errors)})
	}
	endings := [][]string{{"ending", "episodes"}}
	for _, status := range slices.Sorted(maps.Keys(r.Statuses)) {
		endings = append(endings, []string{status, strconv.Itoa(r.Statuses[status])})
	}
	failures := [][]string{{"failed check", "world", "mode", "episodes"}}
	for _, f := range r.Failures {
		failures = append(failures, []string{f.Check, f.Env, string(f.Mode), strconv.Itoa(f.Count)})
	}
	return slices.DeleteFunc([][][]string{modes, endings, failures}, func(table [][]string) bool { return len(table) == 1 })
}

// printable keeps a name from moving a terminal's cursor or breaking a table's row.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Text writes the report for a terminal.
func (r Report) Text(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, printable(r.title()))
	for _, table := range r.tables() {
		fmt.Fprintln(out)
		for _, row := range table {
			fmt.Fprintln(out, joinMapped(row, "\t", printable))
		}
	}
	return out.Flush()
}

// Markdown writes the report as Markdown.
func (r Report) Markdown(w io.Writer) error {
	escape := func(text string) string {
		return strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", "&lt;", "&", "&amp;", "[", `\[`, "*", `\*`, "`", "\\`", "__", `\_\_`).Replace(printable(text))
	}
	text := "# " + escape(r.title()) + "\n"
	for _, table := range r.tables() {
		text += "\n"
		for i, row := range table {
			if text += "| " + joinMapped(row, " | ", escape) + " |\n"; i == 0 {
				text += strings.Repeat("| --- ", len(row)) + "|\n"
			}
		}
	}
	_, err := io.WriteString(w, text)
	return err
}

func joinMapped(cells []string, separator string, each func(string) string) string {
	out := make([]string, len(cells))
	for i, cell := range cells {
		out[i] = each(cell)
	}
	return strings.Join(out, separator)
}

// CSV writes a line for each mode. What is not known is empty.
func (r Report) CSV(w io.Writer) error {
	// A spreadsheet would run a text that starts like a formula.
	text := func(s string) string {
		if strings.IndexAny(strings.TrimLeft(s, " "), "=+-@\t\r\n") == 0 {
			return "'" + s
		}
		return s
	}
	number := func(n *float64) string {
		if n == nil {
			return ""
		}
		return strconv.FormatFloat(*n, 'g', 6, 64)
	}
	estimate := func(e *Estimate) []string {
		if e == nil {
			return make([]string, 3)
		}
		return []string{number(&e.Value), number(&e.Low), number(&e.High)}
	}
	lines := [][]string{strings.Fields(`run_id provider model effort user mode templates episodes errors pass_rate pass_low pass_high
		gui_tax tax_low tax_high pairs k pass_k mean_steps mean_cost`)}
	for _, row := range r.Modes {
		var passK *float64
		if k := len(row.PassK); k > 0 {
			passK = &row.PassK[k-1]
		}
		a := r.Agent
		lines = append(lines, slices.Concat(
			[]string{r.RunID, text(a.Provider), text(cmp.Or(a.Model, a.Name())), text(a.Effort), text(a.User), string(row.Mode)},
			[]string{strconv.Itoa(row.Templates), strconv.Itoa(row.Episodes), strconv.Itoa(row.Errors)}, estimate(row.PassRate), estimate(row.Tax),
			[]string{strconv.Itoa(row.Pairs), strconv.Itoa(len(row.PassK)), number(passK), number(&row.Steps), number(row.Cost)}))
	}
	return csv.NewWriter(w).WriteAll(lines)
}
