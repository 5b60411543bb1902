package drill_test

import (
	"testing"
	"time"

	"minofall/internal/dev/cputime"
	"minofall/internal/teach/drill"
)

// BenchmarkNew reports the CPU time that an exercise takes, with the collector's, over the whole range of ratings.
func BenchmarkNew(b *testing.B) {
	for _, kind := range drill.Kinds() {
		b.Run(kind.ID(), func(b *testing.B) {
			var all, worst time.Duration
			for seed := 0; b.Loop(); seed++ {
				start := cputime.Used(b)
				generate(b, kind, drill.LeastRating+seed%9*300, uint64(seed))
				took := cputime.Used(b) - start
				all, worst = all+took, max(worst, took)
			}
			b.ReportMetric(all.Seconds()*1000/float64(b.N), "mean-cpu-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-cpu-ms")
		})
	}
}
