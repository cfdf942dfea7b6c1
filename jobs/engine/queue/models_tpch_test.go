package queue_test

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
)

var (
	//go:embed testdata/trade.sql
	tradeSQL string
	//go:embed testdata/trade_queries.sql
	tradeQueries string

	tradeQuery = regexp.MustCompile(`(?s)-- (q\d\d): [^\n]*\n-- traced: ([^\n]*)\n-- whole: ([^\n]*)\n([^;]*);`)
)

// tradeChanges has a round for each table alone, so that no other's change can hide what its trace missed.
var tradeChanges = []string{
	`update lineitem set l_quantity = l_quantity + 9, l_price = l_price + 70 where l_orderkey % 11 = 0;
	update lineitem set l_shipdate = l_shipdate + 200, l_mode = 'MAIL', l_flag = 'R' where l_orderkey % 13 = 1;
	update lineitem set l_partkey = l_partkey % 40 + 1, l_orderkey = l_orderkey + 1 where l_orderkey % 17 = 2;
	delete from lineitem where l_orderkey % 19 = 3;
	insert into lineitem select * from new_lines(5, 9)`,
	`update orders set o_date = o_date + 300, o_priority = '1-URGENT' where o_orderkey % 14 = 0;
	update orders set o_custkey = o_custkey % 30 + 1, o_status = 'F' where o_orderkey % 15 = 1;
	delete from orders where o_orderkey % 23 = 2;
	insert into orders select * from new_orders(201, 210)`,
	`update customer set c_nationkey = (c_nationkey + 1) % 6, c_segment = 'BUILDING' where c_custkey % 5 = 0;
	update customer set c_balance = c_balance + 500, c_name = 'renamed' where c_custkey % 7 = 1;
	delete from customer where c_custkey = 4;
	insert into customer values (41, 'new', 1, '13-555', 990, 'BUILDING')`,
	`update part set p_type = 'PROMO BRASS', p_size = 5, p_name = 'green' where p_partkey % 9 = 0;
	update part set p_brand = 'B1', p_container = 'BOX' where p_partkey % 8 = 1;
	delete from part where p_partkey = 6`,
	`update partsupp set ps_cost = ps_cost / 3, ps_quantity = ps_quantity * 3 where ps_partkey % 6 = 0;
	delete from partsupp where ps_partkey % 10 = 1 and ps_suppkey % 2 = 0;
	insert into partsupp values (3, 11, 900, 1)`,
	`update supplier set s_nationkey = (s_nationkey + 1) % 6, s_comment = 'complaints' where s_suppkey % 4 = 0;
	delete from supplier where s_suppkey = 5;
	insert into supplier values (11, 'new', 1, 10, '')`,
	`update nation set n_regionkey = 1 - n_regionkey where n_nationkey = 2;
	update nation set n_name = 'N' || 3 - n_nationkey where n_nationkey in (0, 3)`,
	`update region set r_name = case r_name when 'EAST' then 'WEST' else 'EAST' end`,
	`insert into lineitem select * from new_lines(201, 210);
	update orders set o_custkey = 41, o_date = o_date - 100 where o_orderkey % 9 = 0;
	update lineitem set l_discount = 0.06 where l_orderkey % 9 = 0;
	update customer set c_nationkey = 2 where c_custkey = 41;
	update supplier set s_nationkey = 1 where s_suppkey = 2`,
}

func TestTheShapesOfTPCHStayRight(t *testing.T) {
	db := newWarehouse(t, false, queue.Config{})
	db.Exec(tradeSQL)
	queries := tradeQuery.FindAllStringSubmatch(tradeQueries, -1)
	if len(queries) != 22 {
		t.Fatalf("found %d queries", len(queries))
	}

	const tracing = `select
		coalesce(string_agg(name, ', ' order by name) filter (where traced_by is not null)
			|| ' by ' || string_agg(distinct traced_by, ', '), 'none'),
		coalesce(string_agg(name, ', ' order by name) filter (where traced_by is null), 'none')
		from etl.models, replace(source, 'public.', '') as name where model = $1`
	var empty []string
	for _, query := range queries {
		name := "dm." + query[1]
		db.model(name, query[4])
		if got, want := db.Rows(tracing, name), query[2]+"|"+query[3]; got != want {
			t.Errorf("%s: traced and whole are %s, want %s", name, got, want)
		}
		empty = append(empty,
			fmt.Sprintf("select '%s' where not exists (select from %[1]s as t where t is not null)", name))
	}
	db.refresh("the first fill")
	db.Want(strings.Join(empty, " union all "), "")

	for _, changes := range tradeChanges {
		db.Exec(changes)
		db.refresh(changes)
	}
	db.Want("select table_name, fallback from meta.etl_model where fallback is not null", "")
}
