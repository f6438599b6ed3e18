package tackboard

import (
	"fmt"
	"strings"
)

// The plot's edges within a chart's 580 by 290 view box, and the points between two grid lines.
const (
	plotLeft, plotRight = 36, 570
	plotTop, plotBottom = 10, 262
	gridStep            = 10
	barWidth            = 26
)

// chart places values in evenly spaced slots, on an axis from 0 to top.
type chart struct {
	slots []string
	top   int
}

func newChart(slots []string, highest int) chart {
	return chart{slots, (highest/gridStep + 1) * gridStep}
}

func (c chart) x(slot int) int  { return plotLeft + (plotRight-plotLeft)*(2*slot+1)/(2*len(c.slots)) }
func (c chart) y(value int) int { return plotBottom - (plotBottom-plotTop)*value/c.top }

func (c chart) line(values []int) string {
	var points strings.Builder
	for slot, value := range values {
		fmt.Fprintf(&points, "%d,%d ", c.x(slot), c.y(value))
	}
	return points.String()
}

// burndownChart has a slot for the start and one for each working day, and gives the readings so far.
func burndownChart(sprint Sprint, r report) (c chart, remaining []int) {
	slots, highest := []string{"Start"}, r.Start
	for day := range sprintDays {
		slots = append(slots, shortDate(workday(sprint.First, day)))
	}
	remaining = []int{r.Start}
	for _, day := range r.Burndown {
		remaining, highest = append(remaining, day.Remaining), max(highest, day.Remaining)
	}
	return newChart(slots, highest), remaining
}

func velocityChart(sprints []Velocity) chart {
	var slots []string
	highest := 0
	for _, v := range sprints {
		slots, highest = append(slots, fmt.Sprint("Sprint ", v.Sprint)), max(highest, v.Planned, v.Completed)
	}
	return newChart(slots, highest)
}
