package queue_test

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
)

const (
	stateSQL  = "select state from etl.status where site_id = 1"
	totalsSQL = `select (select sum(amount) from shop.daily), (select sum(amount) from shop.monthly),
		(select sum(amount) from shop.total)`
)

func TestRowsEditedOutsideARunAreVerified(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("")
	for _, c := range []struct{ edit, difference string }{
		{"update shop.daily set amount = 7 where day = '2026-01-26'", "changed | 7"},
		{"insert into shop.daily values (1, '2025-06-01', 9)", "extra | 9"},
		{"delete from shop.total where site_id = 1", "missing | -"},
	} {
		s.Exec(c.edit)
		s.Want(stateSQL, "stale")
		request := s.run("")
		s.Want("select kind, coalesce(stored ->> 'amount', '-') from etl.differences where request_id = "+request, c.difference)
		s.Want(totalsSQL, "11 | 11 | 11")
		s.Want(stateSQL, "fresh")
	}
	s.Want("select kind from etl.incidents where is_open", "difference")

	// A reader has seen an edit that is then undone.
	s.Exec("update shop.monthly set amount = amount + 100")
	s.Exec("select etl.run_task('TOTAL', 1)")
	s.Exec("update shop.monthly set amount = amount - 100")
	s.run("")
	s.Want(totalsSQL, "11 | 11 | 11")

	// A verification that fails settles nothing.
	s.Exec("update shop.daily set amount = 7 where day = '2026-01-26'; insert into shop.trap values ('2026-01-26', 'fail')")
	s.await(s.enqueue(""), "failed")
	s.Exec("delete from shop.trap")
	s.run("")
	s.Want(totalsSQL, "11 | 11 | 11")
	s.Want(stateSQL, "fresh")

	// Pruned days stay away, and their readers keep them.
	s.Exec("delete from shop.daily where day < '2026-01-28'; select etl.mark_pruned('shop.daily', 1, '2026-01-28')")
	s.Want(stateSQL, "fresh")
	s.Exec("delete from shop.daily where day < '2026-01-29'")
	s.Exec("select etl.mark_pruned('shop.daily', 1, '2026-01-29')")
	s.run("")
	s.Want(totalsSQL, "7 | 11 | 11")
	s.Want(stateSQL, "fresh")
}

func TestEditsThatFireNoOrdinaryTriggerAreVerified(t *testing.T) {
	s := newShop(t)
	s.Exec("select etl.register_model('shop.model', 'select site_id, sum(amount) as amount from shop.sale group by 1')")
	s.worker(queue.Config{})
	s.run("")
	admin, err := pgx.Connect(t.Context(), s.AdminURL)
	if err != nil {
		t.Fatal(err)
	}
	defer admin.Close(t.Context())
	for _, edit := range []string{
		"alter table shop.daily alter amount type int using amount * 100",
		"alter table shop.model alter amount type bigint using amount * 100",
		"alter table shop.daily disable trigger user; update shop.daily set amount = 0; alter table shop.daily enable trigger user",
		"alter table shop.model disable trigger user; update shop.model set amount = 0",
		"set local session_replication_role = replica; update shop.daily set amount = 0; update shop.model set amount = 0",
		"insert into shop.model values (88, 1000), (null, 5000)",
		`create table shop.other (like shop.daily including all); insert into shop.other select site_id, day, 0 from shop.daily;
		drop table shop.daily; alter table shop.other rename to daily; alter table shop.daily owner to pg_database_owner`,
	} {
		s.Want(stateSQL, "fresh")
		if _, err := admin.Exec(t.Context(), edit); err != nil {
			t.Fatal(err)
		}
		s.Want(stateSQL, "stale")
		s.run("")
		s.Want("select (select sum(amount) from shop.daily), (select sum(amount) from shop.model) /* "+edit+" */", "11 | 11")
	}
	s.Exec("vacuum full shop.daily, shop.model")
	s.Want(stateSQL, "fresh")
}

func TestAnEditReplacesNoFiguresThatWereLeftOnPurpose(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.scaled (site_id bigint, day date, amount int);
		create procedure shop.build_scaled(p_site_id bigint, p_from date, p_to date) language sql as $$
			delete from shop.scaled where site_id = p_site_id and day >= p_from and day < p_to;
			insert into shop.scaled select site_id, day, amount * etl.param('scale')::int from shop.daily
			where site_id = p_site_id and day >= p_from and day < p_to $$;
		select etl.register_task('SCALED', 'shop', 'DWS', 'shop.build_scaled', 'shop.scaled', '{DAILY}', params => '{"scale": 1}')`)
	s.worker(queue.Config{})
	s.run("")
	s.run(`site_id => 1, tasks => '{SCALED}', window_start => '2026-01-26', window_end => '2026-01-27', params => '{"scale": 5}'`)
	const findings = "select kind, is_fault from etl.findings where site_id = 1 order by 1"
	s.Want(findings, "overridden | f")
	s.Want("select message ~ '^SCALED, site 1, 2026-01-26 to 2026-01-27' from etl.findings", "t")

	s.Exec("delete from shop.scaled where day = '2026-02-01'")
	s.run("")
	s.Want("select sum(amount) from shop.scaled", "14")
	s.Want("select advice ~ 'verify_only --verify-tables SCALED' from etl.findings where site_id = 1 and is_fault", "t")
	s.run(`processing_mode => 'verify_only', params => '{"verify_tables": "SCALED"}'`)
	s.Want("select sum(amount) from shop.scaled", "11")
	s.Want(findings, "")
}

func TestAnEditIsNotTakenForAShortReach(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.dailyTask("reader", "select site_id, day, amount from shop.daily", "")
	s.run("")
	s.Exec("update shop.sale set amount = 2 where sale_id = 3")
	s.run("")
	s.Exec("update shop.daily set amount = 9 where day = '2026-01-29'; select meta.sample_windows() from generate_series(1, 8)")
	s.Want("select count(*) from meta.etl_cursor where task_code <> 'TOTAL' and sampled_run_id is null", "0")
	s.Want("table etl.incidents", "")
}

func TestEditsOfPartitionsAreVerified(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.parted (site_id bigint, day date, amount int) partition by range (day);
		create table shop.january partition of shop.parted for values from (minvalue) to ('2026-02-01');
		create procedure shop.build_parted(p_site_id bigint, p_from date, p_to date) language sql as $$
			select etl.add_partitions('shop.parted', array(select day from shop.daily where day >= '2026-02-01'));
			delete from shop.parted where site_id = p_site_id and day >= p_from and day < p_to;
			insert into shop.parted select * from shop.daily where site_id = p_site_id and day >= p_from and day < p_to $$;
		select etl.register_task('PARTED', 'shop', 'DWS', 'shop.build_parted', 'shop.parted', '{DAILY}', window_days => 20)`)
	s.worker(queue.Config{})
	s.run("")
	for _, edit := range []string{
		"drop table part.shop_parted_20260203",
		"update part.shop_parted_20260203 set amount = 5",
		"truncate shop.january",
		"delete from shop.parted where day = '2026-01-30'",
		`create table shop.march partition of shop.parted for values from ('2026-03-01') to ('2026-04-01') partition by list (day);
			create table shop.march_1 partition of shop.march for values in ('2026-03-01');
			insert into shop.march_1 values (1, '2026-03-01', 100)`,
		`create table shop.march_2 (like shop.parted); insert into shop.march_2 values (1, '2026-03-02', 100);
			alter table shop.march attach partition shop.march_2 default`,
		`alter table shop.parted detach partition shop.january; update shop.january set amount = 100;
			alter table shop.parted attach partition shop.january for values from (minvalue) to ('2026-02-01')`,
	} {
		s.Want(stateSQL, "fresh")
		s.Exec(edit)
		s.Want(stateSQL, "stale")
		s.run("")
		s.Want("select sum(amount) from shop.parted", "11")
	}
}

func TestEditsOfCopiesAndHistoriesAreFollowed(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.price (id int, price int, updated_at timestamptz);
		insert into shop.price values (1, 10, '2026-01-01'), (2, 20, '2026-02-01');
		select etl.register_copy('shop.price', 'shop.copied', '{id}', updated_column => 'updated_at', pipeline => 'shop');
		select etl.register_history('shop.price', 'shop.past', '{id}', pipeline => 'shop');
		create table shop.highest (site_id bigint, price int);
		create procedure shop.build_highest(p_site_id bigint) language sql as $$
			delete from shop.highest where site_id = p_site_id;
			insert into shop.highest select p_site_id, max(price) from shop.past $$;
		select etl.register_task('HIGHEST', 'shop', 'DWS', 'shop.build_highest', 'shop.highest', '{shop.past}', 'snapshot')`)
	s.worker(queue.Config{})
	s.run("")
	for _, c := range []struct{ edit, query, want string }{
		{"update shop.copied set price = 0 where id = 1", "select sum(price) from shop.copied", "30"},
		{"insert into shop.past values (3, 99, null, '-infinity', '2025-01-01', false)", "select min(price) from shop.highest", "99"},
	} {
		s.Exec(c.edit)
		s.Want(stateSQL, "stale")
		s.run("")
		s.Want(c.query, c.want)
		s.Want(stateSQL, "fresh")
	}
}

func TestRowsMaySwapSites(t *testing.T) {
	s := newShop(t)
	s.Exec(`insert into shop.sale values (2, 20, '2026-01-28 12:00+08', 1), (2, 21, '2026-01-28 12:00+08', 1);
		create table shop.fact (sale_id int primary key, site_id bigint, day date);
		create table shop.whole (sale_id int primary key, site_id bigint);
		create procedure shop.build_fact(p_site_id bigint, p_from date, p_to date) language sql as $$
			delete from shop.fact where site_id = p_site_id and day >= p_from and day < p_to;
			insert into shop.fact select sale_id, site_id, sold_at::date from shop.sale
			where site_id = p_site_id and sold_at >= p_from and sold_at < p_to $$;
		create procedure shop.build_whole(p_site_id bigint) language sql as $$
			delete from shop.whole where site_id = p_site_id;
			insert into shop.whole select sale_id, site_id from shop.sale where site_id = p_site_id $$;
		select etl.register_task('FACT', 'shop', 'DWD', 'shop.build_fact', 'shop.fact', '{shop.sale}');
		select etl.register_task('WHOLE', 'shop', 'DWD', 'shop.build_whole', 'shop.whole', '{shop.sale}', 'snapshot');
		select etl.register_model('shop.kept', 'select sale_id, site_id from shop.sale', 'shop', unique_key => '{sale_id}')`)
	s.worker(queue.Config{})
	s.run("")
	s.Exec("update shop.sale set site_id = 3 - site_id where sale_id in (1, 20)")
	s.run("")
	for _, table := range []string{"fact", "whole", "kept"} {
		s.Want("select count(*), array_agg(sale_id order by sale_id) filter (where site_id = 2)::text from shop."+table, "13 | {1,21}")
	}

	// A key that two sites really have is still refused.
	s.Exec("insert into shop.sale values (2, 3, '2026-01-28 12:00+08', 1)")
	s.await(s.enqueue("tasks => '{FACT}'"), "failed")
	s.Want("select count(*), min(site_id) filter (where sale_id = 3) from shop.fact", "13 | 1")
}

func TestADroppedTasksRowsLeaveTheTableThatItShared(t *testing.T) {
	s := newShop(t)
	s.Exec("create table shop.channel (site_id bigint, channel text, day date, amount int, primary key (site_id, channel, day))")
	for _, name := range []string{"web", "till", "phone"} {
		s.Exec(`create procedure shop.` + name + `(p_site_id bigint, p_from date, p_to date) language sql as $$
			delete from shop.channel where channel = '` + name + `' and site_id = p_site_id and day >= p_from and day < p_to;
			insert into shop.channel select site_id, '` + name + `', day, amount from shop.daily
			where site_id = p_site_id and day >= p_from and day < p_to $$;
			select etl.register_task('` + name + `', 'shop', 'DWS', 'shop.` + name + `', 'shop.channel', '{DAILY}')`)
	}
	s.Exec("select etl.register_model('shop.channels', 'select channel, sum(amount) from shop.channel group by 1', 'shop')")
	s.worker(queue.Config{})
	s.run("")
	for _, c := range []struct{ dropped, left string }{{"PHONE", "till | 11\nweb | 11"}, {"TILL", "web | 11"}} {
		s.Exec("select etl.drop_task($1)", c.dropped)
		s.Want(stateSQL, "stale")
		s.run("")
		s.Want("table shop.channels order by 1", c.left)
		s.Want(stateSQL, "fresh")
	}
}

func TestAnotherVersionOfAStepRestatesItsTasks(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.stamp (site_id bigint primary key, version int);
		select etl.register_task('STAMP', 'shop', 'ADS', target => 'shop.stamp', depends_on => '{DAILY}',
			grain => 'snapshot', worker => 'stamp')`)
	program := func(version int) queue.Config {
		return queue.Config{Versions: window.Versions{"stamp": version}, Handlers: window.Handlers{
			"stamp": func(_ context.Context, _ window.DB, run window.Run) (window.Work, error) {
				return window.Work{Apply: func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) {
					_, err := tx.Exec(ctx, "insert into shop.stamp values ($1, $2) on conflict (site_id) do update set version = $2",
						run.SiteID, version)
					return window.Outcome{}, err
				}}, nil
			},
		}}
	}
	for _, c := range []struct {
		version     int
		state, want string
	}{{1, "stale", "1"}, {2, "stale", "2"}, {2, "fresh", "2"}, {1, "stale", "1"}} {
		worker, err := queue.Start(t.Context(), s.Pool, program(c.version))
		if err != nil {
			t.Fatal(err)
		}
		s.Want(stateSQL, c.state)
		s.run("")
		worker.Stop()
		s.Want("select version from shop.stamp where site_id = 1", c.want)
	}

	// A worker with the earlier program is still up.
	s.worker(program(1))
	s.Exec(`update meta.etl_task_config set max_attempts = 1; select meta.note_step_versions('{"stamp": 3}')`)
	s.await(s.enqueue("site_id => 1"), "failed")
	s.Want("select error ~ 'has version 1 of the step \"stamp\", but one with version 3' from etl.runs where status = 'FAIL'", "t")
}
