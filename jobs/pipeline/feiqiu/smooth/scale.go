package smooth

import (
	"fmt"
	"math"
)

// settings is a row of dws.display_settings.
type settings struct {
	Compression               int
	Lower, Upper              float64 // percentiles, 0 to 100
	Alpha                     float64
	PreviousLow, PreviousHigh *float64
}

// compressions are indexed by compression_mode. Each keeps the order of its inputs.
var compressions = []func(float64) float64{func(x float64) float64 { return x }, math.Log1p, math.Asinh}

// anchors are the compressed scores that are shown as 0 and as 10.
type anchors struct{ low, high float64 }

// scaled is one index of one site on one day.
type scaled struct {
	count           int // of scores that are not 0
	today, smoothed anchors
	display         []float64 // in the order of the raw scores
}

// scale turns raw scores, in ascending order, into display scores. A raw
// score of 0 shows 0 and has no part in the percentiles.
func scale(raw []float64, s settings) (scaled, error) {
	compress := compressions[s.Compression]
	var values []float64
	for _, score := range raw {
		value := compress(score)
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return scaled{}, fmt.Errorf("the raw score %v cannot be scaled with compression_mode %d", score, s.Compression)
		}
		if score != 0 {
			values = append(values, value)
		}
	}
	result := scaled{count: len(values), display: make([]float64, len(raw))}
	if len(values) == 0 {
		return result, nil
	}

	result.today = anchors{percentile(values, s.Lower), percentile(values, s.Upper)}
	result.smoothed = anchors{ewma(result.today.low, s.PreviousLow, s.Alpha), ewma(result.today.high, s.PreviousHigh, s.Alpha)}
	for i, score := range raw {
		if score != 0 {
			result.display[i] = result.smoothed.place(compress(score))
		}
	}
	return result, nil
}

// percentile interpolates between sorted values as percentile_cont does.
func percentile(sorted []float64, percent float64) float64 {
	position := percent / 100 * float64(len(sorted)-1)
	below, above := sorted[int(position)], sorted[int(math.Ceil(position))]
	return below + (above-below)*(position-math.Floor(position))
}

func ewma(value float64, previous *float64, alpha float64) float64 {
	if previous == nil {
		return value
	}
	return alpha*value + (1-alpha)**previous
}

// place puts a compressed score on the scale from 0 to 10, to two decimals.
func (a anchors) place(value float64) float64 {
	if a.high-a.low < 1e-9 {
		return 5
	}
	return math.Round(1000*min(max((value-a.low)/(a.high-a.low), 0), 1)) / 100
}
