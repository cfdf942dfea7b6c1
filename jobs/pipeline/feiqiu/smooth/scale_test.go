package smooth

import (
	"math"
	"slices"
	"testing"
)

func TestScale(t *testing.T) {
	usual := settings{Lower: 5, Upper: 95, Alpha: 0.2}
	whole := settings{Lower: 0, Upper: 100}
	carried := usual
	carried.PreviousLow, carried.PreviousHigh = new(0.0), new(10.0)
	log1p, asinh := whole, whole
	log1p.Compression, asinh.Compression = 1, 2

	for name, c := range map[string]struct {
		raw      []float64
		settings settings
		want     []float64
	}{
		"between P5 = 1.2 and P95 = 4.8":    {[]float64{1, 2, 3, 4, 5}, usual, []float64{0, 2.22, 5, 7.78, 10}},
		"zeros show 0 and are left out":     {[]float64{0, 0, 1, 2, 3, 4, 5}, usual, []float64{0, 0, 0, 2.22, 5, 7.78, 10}},
		"smoothed to 0.24 and 8.96":         {[]float64{1, 2, 3, 4, 5}, carried, []float64{0.87, 2.02, 3.17, 4.31, 5.46}},
		"no spread shows 5":                 {[]float64{0, 3, 3}, usual, []float64{0, 5, 5}},
		"a single score shows 5":            {[]float64{3}, usual, []float64{5}},
		"only zeros":                        {[]float64{0, 0}, carried, []float64{0, 0}},
		"log1p puts 3 midway from 1 to 7":   {[]float64{1, 3, 7}, log1p, []float64{0, 5, 10}},
		"asinh gives ln 2, ln 4 and ln 16":  {[]float64{0.75, 1.875, 7.96875}, asinh, []float64{0, 3.33, 10}},
		"negative scores keep their places": {[]float64{-1, 0, 1, 3}, whole, []float64{0, 0, 5, 10}},
	} {
		got, err := scale(c.raw, c.settings)
		if err != nil || !slices.Equal(got.display, c.want) {
			t.Errorf("%s: got %v, %v; want %v", name, got.display, err, c.want)
		}
	}

	for _, raw := range []float64{-1, -2, math.NaN(), math.Inf(1)} {
		if _, err := scale([]float64{raw}, log1p); err == nil {
			t.Errorf("log1p of %v was scaled", raw)
		}
	}
}
