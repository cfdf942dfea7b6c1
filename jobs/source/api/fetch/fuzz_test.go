package fetch_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
	"strata/jobs/source/api/recording"
)

// FuzzRecording wants a file that is not JSON refused, by its name and with no retry.
func FuzzRecording(f *testing.F) {
	for _, kind := range []uint8{0, 1, 2} {
		f.Add(kind, march("2026-03-05 09:00", 1, 2, fee(1, "03-01 09:00:00"), fee(2, "03-01 10:00:00")))
		f.Add(kind, "\ufeff["+reply(1, `{"id":1}`)+"]")
		f.Add(kind, `{"window":["2026-03-01","2026-03-02"],"pages":[{"key":1,"response":{"code":0,"data":{"list":{"id":1}}}}]}`)
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		e := &feed.Endpoint{
			Source: feed.Source{CodePath: "code", TotalPath: "data.total", SuccessCodes: []string{"0"}},
			Kind:   []string{feed.List, feed.Report, feed.Detail}[kind%3], ListPath: "data.list",
			KeyField: "id", TimeField: "create_time", StartParam: "startTime", EndParam: "endTime",
		}
		observation, err := recording.Read(t.Context(), e, window.Run{SiteID: 1, Zone: shanghai}, write(t, folder, "fees.json", text))
		if observation != nil {
			observation.Close()
		}
		if err == nil && utf8.ValidString(text) && !json.Valid([]byte(strings.TrimPrefix(text, "\ufeff"))) {
			t.Error("it was read, but is not JSON")
		} else if err != nil && (window.KindOf(err) == window.KindTransient || !strings.Contains(err.Error(), "fees.json")) {
			t.Errorf("the error is retried, or does not name the file: %v", err)
		}
	})
}
