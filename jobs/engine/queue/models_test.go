package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
	"strata/sql/pg/pgtest"
)

// modelsSQL has public.wrong_models, which runs each model's query in the pipeline's zone. It compares rows by text,
// which takes in duplicates and types with no equality.
const modelsSQL = `
create schema app;

create function public.wrong_models() returns table (model text, extra text, missing text, query text)
language plpgsql set timezone = 'America/St_Johns' set jit = off as $$
begin
  for model, query in select m.table_name, m.query from meta.etl_model as m order by 1 loop
    execute format('with stored as (select t::text from %s as t), wanted as (select q::text from (%s) as q)
      select (select string_agg(t, '' '') from (table stored except all table wanted limit 5) as d),
        (select string_agg(q, '' '') from (table wanted except all table stored limit 5) as d)', model, query)
    into extra, missing;
    if extra is not null or missing is not null then
      return next;
    end if;
  end loop;
end $$;
`

// warehouse is a database with the engine, a pipeline in a zone whose clocks change, and a worker.
type warehouse struct {
	shop
	runner *queue.Worker
}

func newWarehouse(t *testing.T, hasSites bool, config queue.Config) warehouse {
	t.Helper()
	t.Parallel()
	s := shop{pgtest.Engine(t), t}
	s.Exec(modelsSQL)
	s.Exec("select etl.register_pipeline('shop', 'America/St_Johns', has_sites => $1)", hasSites)
	return warehouse{s, s.worker(config)}
}

func (w warehouse) model(name, query string) {
	w.t.Helper()
	w.Exec("select etl.register_model($1, $2)", name, query)
}

// refresh runs what is stale, and wants each model equal to its query after what is described.
func (w warehouse) refresh(after string) {
	w.t.Helper()
	result, err := w.runner.Run(w.t.Context(), queue.Request{Pipeline: "shop"})
	if err == nil {
		err = result.Err()
	}
	if err != nil {
		w.t.Fatalf("after %s: %v", after, err)
	}
	const wrong = `select format(e'%s\n  has too many: %s\n  lacks: %s\n  query: %s\n  traced: %s',
		model, extra, missing, query,
		(select string_agg(source || ': ' || explanation, '; ') from etl.models as m where m.model = w.model))
		from wrong_models() as w`
	if got := w.Rows(wrong); got != "" {
		w.t.Fatalf("after %s:\n%s", after, got)
	}
	w.Want("select task_code, site_id from etl.stale", "")
}
