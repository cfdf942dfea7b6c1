package main

import (
	"fmt"
	"slices"
	"time"
)

// timings holds the samples of a case, by what was timed.
type timings map[string][]time.Duration

func (t timings) add(name string, sample time.Duration) { t[name] = append(t[name], sample) }

func (t timings) median(name string) time.Duration {
	sorted := slices.Sorted(slices.Values(t[name]))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

func (b *bench) say(format string, args ...any) {
	_, _ = fmt.Fprintf(b.log, time.Now().Format(time.TimeOnly)+" "+format+"\n", args...)
}

func (b *bench) printHead(machine string) {
	_, _ = fmt.Fprintf(b.out, "%s\n\n| Case | Strata | Beside | Ratio | Target |\n|---|---|---|---|---|\n", machine)
}

func (b *bench) printRow(name, strata, beside, ratio, target string) {
	_, _ = fmt.Fprintf(b.out, "| %s | %s | %s | %s | %s |\n", name, strata, beside, ratio, target)
}

// reportFaster prints how many times as fast Strata is as something else. A target of zero is none.
func (b *bench) reportFaster(name string, strata time.Duration, other string, took time.Duration, target float64) {
	ratio, verdict := took.Seconds()/strata.Seconds(), ""
	if target > 0 {
		verdict = judge(fmt.Sprintf("%g× as fast", target), ratio >= target)
	}
	b.printRow(name, duration(strata), other+": "+duration(took), fmt.Sprintf("%.2f× as fast", ratio), verdict)
}

// reportSlower prints how many times as long Strata takes as it does on a smaller input. A limit of zero is none.
func (b *bench) reportSlower(name string, large time.Duration, other string, small time.Duration, limit float64) {
	ratio, verdict := large.Seconds()/small.Seconds(), ""
	if limit > 0 {
		verdict = judge(fmt.Sprintf("at most %g×", limit), ratio <= limit)
	}
	b.printRow(name, duration(large), other+": "+duration(small), fmt.Sprintf("%.2f× as long", ratio), verdict)
}

// report prints a figure that stands alone.
func (b *bench) report(name, figure, target string, met bool) {
	b.printRow(name, figure, "", "", judge(target, met))
}

func judge(target string, met bool) string {
	if met {
		return target + ": met"
	}
	return target + ": **missed**"
}

// duration keeps three digits.
func duration(d time.Duration) string {
	unit := time.Nanosecond
	for d >= 1000*unit {
		unit *= 10
	}
	return d.Round(unit).String()
}
