package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

// Whichever of the engine's own steps fails, the request ends with the error in etl.runs, and nothing is lost.
func TestAFaultInTheEngineEndsItsRequest(t *testing.T) {
	t.Parallel()
	const fault = `create function shop.fault() returns trigger language plpgsql as
		$$ begin raise exception 'a fault' using errcode = tg_argv[0]; end $$;`
	for name, c := range map[string]struct{ trigger, message string }{
		"starting": {
			"before update on meta.etl_run for each row when (new.status = 'RUNNING') execute function shop.fault('P0001')",
			"^could not be started: a fault",
		},
		"planning, with an error that might pass": {
			"before insert on meta.etl_request_task for each row execute function shop.fault('53200')",
			"^could not be planned: a fault",
		},
		"recording a failure": {
			`before insert on meta.etl_incident for each row when (new.message !~ 'recording') execute function shop.fault('P0001');
			insert into shop.trap values ('2026-02-04', 'fail')`,
			"^the till is broken.*recording that failed too: a fault",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.Exec(fault + "create trigger fault " + c.trigger)
			s.worker(queue.Config{})
			s.await(s.enqueue("site_id => 1"), "failed")
			s.Want("select bool_or(error ~ $1), max(attempts) <= 1 from etl.runs where status = 'FAIL'", "t | t", c.message)
			s.Want("select count(*) from etl.runs where finished_at is null", "0")

			s.Exec("drop function shop.fault cascade; delete from shop.trap")
			s.run("site_id => 1")
			s.Want("table shop.total", "1 | 11")
		})
	}
}
