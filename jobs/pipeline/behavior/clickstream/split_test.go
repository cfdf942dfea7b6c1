package clickstream

import (
	"testing"
	"time"
)

func TestADayGoesOnWhenTheClocksArePutBackToBeforeItsStart(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	s := splitter{zone: berlin, dayStart: 150 * time.Minute}
	for moment, want := range map[string]string{
		"2026-10-25T02:29:59+02:00": "2026-10-24",
		"2026-10-25T02:30:00+02:00": "2026-10-25",
		"2026-10-25T02:10:00+01:00": "2026-10-25",
		"2026-10-26T02:10:00+01:00": "2026-10-25",
		"2026-03-29T01:59:59+01:00": "2026-03-28",
		"2026-03-29T03:00:00+02:00": "2026-03-29",
	} {
		at, _ := time.Parse(time.RFC3339, moment)
		if got := time.Unix(s.dayNumber(at.Unix())*86400, 0).UTC().Format(time.DateOnly); got != want {
			t.Errorf("%s lies in the day %s, want %s", moment, got, want)
		}
	}
}
