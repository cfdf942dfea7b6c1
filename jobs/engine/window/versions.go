package window

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
)

// Versions maps a task's worker to the version of its handler, which stands for code that a deploy cannot see.
// One that is not listed has the version 1.
type Versions map[string]int

func (v Versions) of(worker string) int { return cmp.Or(v[worker], 1) }

// Announce puts the versions of some handlers into force. What another version has computed becomes stale.
func (v Versions) Announce(ctx context.Context, db DB, handlers Handlers) error {
	if len(handlers) == 0 {
		return nil
	}
	all := Versions{}
	for worker := range handlers {
		all[worker] = v.of(worker)
	}
	text, err := json.Marshal(all)
	if err == nil {
		_, err = db.Exec(ctx, "select meta.note_step_versions($1::text::jsonb)", string(text))
	}
	return err
}

// Check refuses a run that needs another version of its handler. The error is transient: another worker may have it.
func (v Versions) Check(run Run) error {
	if needed := cmp.Or(run.StepVersion, 1); needed != v.of(run.Worker) {
		return fmt.Errorf("this program has version %d of the step %q, but one with version %d has started since: "+
			"restart every worker with the same program", v.of(run.Worker), run.Worker, needed)
	}
	return nil
}
