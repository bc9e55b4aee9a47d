// Package metrics counts what a server does, for Prometheus.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/perilune-engine/perilune/engine"
)

// Metrics is the counters. Any goroutine may use it.
type Metrics struct {
	registry                    *prometheus.Registry
	ticks                       prometheus.Histogram
	bytes, instructions, errors *prometheus.CounterVec
}

// New returns counters at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, label, help string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	return &Metrics{
		registry: registry,
		ticks: factory.NewHistogram(prometheus.HistogramOpts{
			Name:    "perilune_tick_seconds",
			Help:    "Time that one tick of one room takes, packets included.",
			Buckets: prometheus.ExponentialBuckets(65e-6, 2, 12),
		}),
		bytes: counter("perilune_bytes_total", "direction", "Bytes to and from players."),
		instructions: counter("perilune_mod_instructions_total", "mod",
			"Lua instructions, with the engine's work for them."),
		errors: counter("perilune_mod_errors_total", "mod", "Script errors."),
	}
}

// Gauge adds a value that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() int) {
	options := prometheus.GaugeOpts{Name: name, Help: help}
	m.registry.MustRegister(prometheus.NewGaugeFunc(options, func() float64 { return float64(read()) }))
}

// Counter adds a total that is read at each scrape.
func (m *Metrics) Counter(name, help string, read func() float64) {
	m.registry.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, read))
}

// CountTick counts a tick.
func (m *Metrics) CountTick(took time.Duration) { m.ticks.Observe(took.Seconds()) }

// CountBytes counts those to and from players.
func (m *Metrics) CountBytes(sent, received int) {
	m.bytes.WithLabelValues("sent").Add(float64(sent))
	m.bytes.WithLabelValues("received").Add(float64(received))
}

// CountUsage counts what a mod has used.
func (m *Metrics) CountUsage(more engine.Usage) {
	m.instructions.WithLabelValues(more.Mod).Add(float64(max(0, more.Instructions)))
	m.errors.WithLabelValues(more.Mod).Add(float64(max(0, more.Errors)))
}

// Handler serves /metrics.
func (m *Metrics) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return routes
}
