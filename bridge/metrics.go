package bridge

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	registry               *prometheus.Registry
	phases                 *prometheus.HistogramVec
	started, restarts      *prometheus.CounterVec
	recoveries, pageErrors prometheus.Counter
}

func newMetrics(b *Bridge) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "sandworld_sessions", Help: "Sessions that are open and not yet submitted."}, func() float64 {
		b.mu.Lock()
		defer b.mu.Unlock()
		return float64(b.live)
	})
	return &metrics{
		registry: registry,
		phases: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "sandworld_phase_seconds", Help: "Time in each phase of a step.", Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16),
		}, []string{"phase"}),
		started:    add.NewCounterVec(prometheus.CounterOpts{Name: "sandworld_sessions_started_total", Help: "Sessions started."}, []string{"mode"}),
		restarts:   add.NewCounterVec(prometheus.CounterOpts{Name: "sandworld_browser_restarts_total", Help: "Browsers replaced."}, []string{"reason"}),
		recoveries: add.NewCounter(prometheus.CounterOpts{Name: "sandworld_recoveries_total", Help: "Twin sessions brought back from their logs."}),
		pageErrors: add.NewCounter(prometheus.CounterOpts{Name: "sandworld_twin_page_errors_total", Help: "Uncaught errors in twins' pages."}),
	}
}

// time measures a phase: defer m.time("input")().
func (m *metrics) time(phase string) func() {
	start := time.Now()
	return func() { m.phases.WithLabelValues(phase).Observe(time.Since(start).Seconds()) }
}

// Metrics gives the bridge's figures for Prometheus.
func (b *Bridge) Metrics() prometheus.Gatherer { return b.metrics.registry }
