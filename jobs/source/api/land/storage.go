package land

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"strata/jobs/source/api/feed"
)

// This file alone in Go knows the tables behind ods.<entity>, as procedures/engine/sources/ods does in SQL.
// Copying into the view instead would store every payload whole, through a trigger.

func rowsTable(entity string) string { return pgx.Identifier{"ods", "_rows_" + entity}.Sanitize() }

func templatesTable(entity string) string {
	return pgx.Identifier{"ods", "_templates_" + entity}.Sanitize()
}

// rowColumns are in the order of [landing.appendRow].
var rowColumns = []string{
	"site_id", "fetch_id", "source", "observed_at",
	"record_key", "is_delete", "content_hash", "record_time", "fields",
	"whole_payload", "template_id", "template_values",
}

// store sends records from the spool to ODS, and then the templates that they name.
func (l *landing) store(ctx context.Context, positions []int32) error {
	if len(positions) == 0 {
		return nil
	}
	var row feed.Row
	templates := map[*feed.Template]bool{}
	encode := func(t tuple, i int) (tuple, error) {
		if err := l.ReadRow(int(positions[i]), &row); err != nil {
			return nil, err
		}
		if row.Template != nil {
			templates[row.Template] = true
		}
		return l.appendRow(t, positions[i], &row), nil
	}
	if err := copyRows(ctx, l.tx, rowsTable(l.Endpoint.Entity), rowColumns, len(positions), encode); err != nil {
		return err
	}

	insert := "insert into " + templatesTable(l.Endpoint.Entity) +
		" (site_id, template_id, template) values ($1, $2, $3) on conflict do nothing"
	for template := range templates {
		id := pgtype.UUID{Bytes: template.ID, Valid: true}
		if _, err := l.tx.Exec(ctx, insert, l.SiteID, id, template.Text); err != nil {
			return err
		}
	}
	return nil
}

func (l *landing) appendRow(t tuple, position int32, row *feed.Row) tuple {
	source := "file"
	if l.Origin == feed.API {
		source = feed.API
	}
	observedAt, damaged := l.damaged[position] // A mended row takes the damaged one's place in history.
	if !damaged {
		observedAt = l.At
	}
	hash := row.Hash.UUID()

	t = t.bigint(l.SiteID).bigint(l.fetchID).text(source).time(observedAt)
	t = t.text(row.Key).boolean(row.Deleted).bytes(hash[:]).time(row.Time).textArray(row.Fields)
	if row.Template == nil {
		return t.bytes(row.Payload).null().null()
	}
	return t.null().bytes(row.Template.ID[:]).bytes(row.Values)
}
