package alert

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// Incident is a row of etl.incidents, and the body of a plain JSON webhook.
type Incident struct {
	ID       int64     `json:"incident_id"`
	Pipeline string    `json:"pipeline"`
	SiteID   int64     `json:"site_id"`
	Kind     string    `json:"kind"`
	Subject  string    `json:"subject"`
	Task     *string   `json:"task_code"`
	Message  string    `json:"message"`
	OpenedAt time.Time `json:"opened_at"`
}

// Deliver sends the incidents that no process has sent, and stops at the first
// that fails, which a later call tries again. A nil webhook sends nothing.
func (w *Webhook) Deliver(ctx context.Context, db window.DB) error {
	if w == nil {
		return nil
	}
	// A message that is on its way is seen through, or it would be sent again.
	stop, ctx := ctx, context.WithoutCancel(ctx)
	for stop.Err() == nil {
		rows, _ := db.Query(ctx, "select incident_id, pipeline, site_id, kind, subject, task_code, message, opened_at from meta.take_incident()")
		incident, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Incident])
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		if err := w.send(ctx, incident); err != nil {
			return fmt.Errorf("incident %d was not sent to STRATA_WEBHOOK_URL: %w", incident.ID, err)
		}
		if _, err := db.Exec(ctx, "update meta.etl_incident set sent_at = now() where incident_id = $1", incident.ID); err != nil {
			return err
		}
	}
	return nil
}
