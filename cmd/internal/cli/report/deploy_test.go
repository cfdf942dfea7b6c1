package report_test

import (
	"strings"
	"testing"

	"strata/cmd/internal/cli/report"
	"strata/sql/deploy"
)

func TestOnlyAPipelineThatFetchesIsToldHowNotTo(t *testing.T) {
	var out strings.Builder
	report.Deploy(&out, deploy.Result{StalePipelines: []string{"api", "mart"}, FetchingPipelines: []string{"api"}})
	for _, want := range []string{"without fetching: strata run --pipeline api --layers", "now: strata run --pipeline mart\n"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
}
