// Package lint checks a deployed warehouse against its conventions. Each rule is a query in the folder of its profile.
package lint

import (
	"context"
	"embed"
	"fmt"
	"path"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/pg/script"
)

//go:embed subjects.sql
var subjects string

//go:embed rules
var rules embed.FS

// Finding is one breach of a rule by a table or a task.
type Finding struct {
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Message string `json:"message"`
}

// findings leaves out what the subject's comment or source allows with "lint: allow RULE", and the table if the rule names one.
const findings = `
select distinct rule, subject, message
from (%s) as f (rule, subject, table_name, message)
where coalesce((select text from source where task_code = f.subject), (select comment from relation where table_name = f.subject), '')
  !~ ('lint: allow ' || rule || coalesce('\M[^\n]*\m' || regexp_replace(f.table_name, '\W', '.', 'g'), '') || '\M')
order by subject, rule, message`

// Run applies the default rules, and with house the stricter ones too. It changes nothing.
func Run(ctx context.Context, pool *pgxpool.Pool, house bool) (found []Finding, err error) {
	dir := "rules/default"
	if house {
		dir = "rules"
	}
	files, err := script.ReadDir(rules, dir)
	if err != nil {
		return nil, err
	}
	var queries []string
	for _, file := range files {
		queries = append(queries, fmt.Sprintf("select '%s', * from (\n%s) as rule", strings.TrimSuffix(path.Base(file.Path), ".sql"), file.Body))
	}
	err = pgx.BeginTxFunc(ctx, pool, pgx.TxOptions{AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		// With no search path, every table's name comes with its schema.
		if _, err := tx.Exec(ctx, "set local search_path = ''; set local jit = off"); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, subjects+fmt.Sprintf(findings, strings.Join(queries, "\nunion all\n"))) // CollectRows returns the error
		found, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Finding])
		return err
	})
	return found, err
}
