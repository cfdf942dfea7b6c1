package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"time"
)

var _ = register("own", own)

// ownStep is a command line of strata's, or else SQL for psql. One without a name is not reported.
type ownStep struct{ name, command, sql string }

const (
	// salesQuery takes the number of rows. A day has 1,000 of them, and a customer ten.
	salesQuery = `select n as id, n * 7919 %% (%[1]d / 10 + 1) as customer_id,
		timestamp '2026-01-01' - n * interval '86.4 seconds' as sold_at, n %% 9973 / 100.0::numeric(4, 1) as amount,
		'sale no. ' || n as note from generate_series(1::bigint, %[1]d) as n`

	ownDeclarations = `
		select etl.register_pipeline('own');
		select etl.register_model('mart.daily', 'select sold_at::date as day, sum(amount) from stg.sales group by 1',
			pipeline => 'own');
		select etl.register_model('mart.sales', 'select id, customer_id, amount * 1.2 as gross from stg.sales',
			pipeline => 'own');
		select etl.register_check('ids_differ', 'mart.sales', 'unique', columns => '{id}');
		select etl.register_check('sales_have_amounts', 'mart.sales', 'not_null', columns => '{gross}');
		select etl.register_person('customer', 'stg.sales', 'customer_id')`

	// listDeclarations takes the address of [serveList].
	listDeclarations = `
		select etl.register_pipeline('api');
		select etl.register_source('list', 'api', base_url => %s, paging => 'cursor', page_param => 'after',
			cursor_field => 'id', more_path => 'has_more', time_format => 'epoch');
		select etl.register_endpoint('list', 'charges', path => '/', list_path => 'data',
			start_param => 'from', end_param => 'to', time_field => 'created');
		select etl.register_model('mart.charges', $$
			select record_key, (payload ->> 'amount')::bigint as amount from ods.charges_current $$, pipeline => 'api')`

	changeSales = "update stg.sales set amount = amount + 1 where id <= 100"
)

// own takes a DBA's own table and API through each command and call once, at two sizes.
func own(b *bench) error {
	small, large := max(b.Orders/100, 1), b.Orders
	steps, onSmall, err := timeOwn(b, small)
	if err != nil {
		return err
	}
	_, onLarge, err := timeOwn(b, large)
	if err != nil {
		return err
	}
	b.printRow("Your own table, each timed once", fmt.Sprint(small, " rows"), fmt.Sprint(large, " rows"), "", "")
	for i, step := range steps {
		if step.name != "" {
			b.printRow(step.name, duration(onSmall[i]), duration(onLarge[i]), "", "")
		}
	}
	return nil
}

func timeOwn(b *bench, rows int) (steps []ownStep, took []time.Duration, err error) {
	db, err := b.newWarehouse("none")
	if err != nil {
		return nil, nil, err
	}
	server := httptest.NewServer(serveList(rows / 10))
	defer server.Close()
	steps = ownSteps(rows, server.URL)
	for _, step := range steps {
		var u usage
		if step.command != "" {
			u, err = b.strata(db, strings.Fields(step.command)...)
		} else {
			err = b.settle(db)
			if err == nil {
				u, err = b.psql(db, "-o", os.DevNull, "-c", step.sql)
			}
		}
		if err != nil {
			return nil, nil, err
		}
		took = append(took, u.wall)
	}
	return steps, took, b.drop(db)
}

// ownSteps names its files as seen from the work folder.
func ownSteps(rows int, listURL string) []ownStep {
	const importCSV, run = "import table stg.sales sales.csv --time-zone UTC", "run --pipeline own"
	const fetch = "run --pipeline api --api-rate 0"
	sales := strings.Join(strings.Fields(fmt.Sprintf(salesQuery, rows)), " ")
	return []ownStep{
		{sql: `\copy (` + sales + `) to sales.csv (format csv, header)`},
		{name: "Import a CSV file with --create", command: importCSV + " --create --key id"},
		{name: "Import it again", command: importCSV},
		{sql: fmt.Sprintf("create view stg.tenth as select * from stg.sales where id <= %d", rows/10)},
		{name: "Export a tenth as xlsx", command: "export stg.tenth --format xlsx -o tenth.xlsx"},
		{name: "Import that with --create", command: "import table stg.sheet tenth.xlsx --time-zone UTC --create"},
		{name: "Declare two models and two checks", sql: ownDeclarations},
		{name: "Their first run", command: run},
		{sql: changeSales},
		{name: "Status, with 100 rows changed", command: "status"},
		{name: "The run for those", command: run},
		{name: "A run with nothing to do", command: run},
		{name: "Explain", command: "explain mart.daily"},
		{name: "Check", command: "check --pipeline own"},
		{name: "Verify", command: run + " --processing-mode verify_only"},
		{name: "Declare a history", sql: "select etl.register_history('stg.sales', 'dwd.sales', '{id}', pipeline => 'own')"},
		{name: "Its first run", command: run},
		{sql: changeSales},
		{name: "A run with it, for 100 changed rows", command: run},
		{name: "A run with it and nothing to do", command: run},
		{name: "Erase a customer, with no worker", sql: "select etl.erase_person('customer', '5')"},
		{sql: fmt.Sprintf(listDeclarations, literal(listURL))},
		{name: "Fetch a tenth as many records from an API, into a model", command: fetch},
		{name: "Fetch again, nothing new", command: fetch},
	}
}

// serveList answers as a service that pages by the last record's id. Its records lie evenly over the last 100 days.
func serveList(records int) http.HandlerFunc {
	const pageSize, seconds = 100, 100 * 24 * 3600
	first := int(time.Now().Unix()) - seconds
	return func(w http.ResponseWriter, r *http.Request) {
		param := func(name string) int {
			value, _ := strconv.Atoi(r.URL.Query().Get(name)) // one that is absent counts as 0
			return value
		}
		from, to, page := param("from"), param("to"), []map[string]int{}
		for id := max(param("after")+1, (from-first)*records/seconds); id <= records && len(page) <= pageSize; id++ {
			created := first + id*seconds/records
			if created >= to {
				break
			} else if created >= from {
				page = append(page, map[string]int{"id": id, "created": created, "amount": id % 9973})
			}
		}
		// A failed write fails the client.
		_ = json.NewEncoder(w).Encode(map[string]any{"data": page[:min(len(page), pageSize)], "has_more": len(page) > pageSize})
	}
}
