package queue_test

import (
	"encoding/json"
	"strings"
	"testing"

	"strata/jobs/engine/monitor"
	"strata/jobs/engine/queue"
)

// Applications write the first and the last day that they know for "never" and "for ever".
func TestDaysBeyondTheYears1To9999AreBuilt(t *testing.T) {
	s := newShop(t)
	s.Exec("select etl.add_site(3, 'shop', 'America/New_York', '00:00')")
	s.Exec(`select etl.register_model('mart.days',
		'select site_id, sold_at::date as day, sum(amount) as amount from shop.sale group by 1, 2', 'shop')`)
	s.worker(queue.Config{})
	s.run("'shop'")
	s.Exec(`insert into shop.sale values
		(3, 1, '0044-03-15 12:00Z BC', 1), (3, 2, '0001-01-01 00:00Z', 2), (3, 3, '9999-12-31 12:00Z', 3)`)
	request := s.run("'shop'")
	const days = "select string_agg(day || ': ' || amount, ', ' order by day) from "
	s.Want(days+"shop.daily where site_id = 3", "0044-03-15 BC: 1, 0001-12-31 BC: 2, 9999-12-31: 3")
	s.Want("select count(*), sum(amount) from mart.days where site_id = 3", "3 | 6")
	s.Want(`select meta.describe_run(r) from meta.etl_run as r
		where task_code = 'DAILY' and request_id = `+request+" order by span", `
		DAILY, site 3, 0044-03-15 BC to 0044-03-16 BC
		DAILY, site 3, 0001-12-31 BC to 0001-01-01
		DAILY, site 3, 9999-12-31 to 10000-01-01`)

	status, err := monitor.ReadStatus(t.Context(), s.Pool, "shop", new(int64(3)))
	if err != nil {
		t.Fatal(err)
	}
	// A day that has not begun does not count.
	if text, err := json.Marshal(status); err != nil || !strings.Contains(string(text), `"data_through":"0001-`) {
		t.Errorf("the status is %s, %v", text, err)
	}

	s.Exec("delete from shop.sale where site_id = 3")
	s.run("'shop'")
	s.Want("select count(*) from (select site_id from shop.daily union all select site_id from mart.days) as d where site_id = 3", "0")
}
