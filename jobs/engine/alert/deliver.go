package alert

import (
	"context"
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

// Deliver sends the incidents that no process has sent, as far as the receiver's limits allow, and a backlog as one
// digest. It stops at the first message that fails, which a later call tries again. A nil webhook sends nothing.
func (w *Webhook) Deliver(ctx context.Context, db window.DB) error {
	for w != nil && ctx.Err() == nil {
		if sent, err := w.deliverNext(ctx, db); err != nil || !sent {
			return err
		}
	}
	return nil
}

func (w *Webhook) deliverNext(ctx context.Context, db window.DB) (sent bool, err error) {
	// A message that is on its way is seen through, or it would be sent again.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), client.Timeout+5*time.Second)
	defer cancel()
	rows, _ := db.Query(ctx, `
		select incident_id, pipeline, site_id, kind, subject, task_code, message, opened_at
		from meta.take_incidents($1, $2, $3, $4) order by opened_at, incident_id`,
		w.formatName, w.format.perMinute, w.format.gap, w.format.backlog)
	incidents, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Incident])
	if err != nil || len(incidents) == 0 {
		return false, err
	}
	if err := w.send(ctx, incidents); err != nil {
		return false, fmt.Errorf("incident %d was not sent to STRATA_WEBHOOK_URL: %w", incidents[0].ID, err)
	}
	ids := make([]int64, len(incidents))
	for i, incident := range incidents {
		ids[i] = incident.ID
	}
	_, err = db.Exec(ctx, "update meta.etl_incident set sent_at = now() where incident_id = any ($1)", ids)
	return true, err
}
