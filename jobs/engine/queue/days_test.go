package queue_test

import (
	"fmt"
	"testing"

	"strata/jobs/engine/queue"
)

func TestATaskBuildsTheDaysOfTheColumnThatItGoesBy(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.parcel (id int primary key, ordered_on date, shipped_on date, amount int);
		insert into shop.parcel values (1, '2026-03-01', '2026-05-05', 1);
		create table shop.keyed (like shop.parcel);
		create procedure shop.build_keyed(p_site_id bigint, p_keys text[]) language sql as $$
			delete from shop.keyed where p_keys is null or id::text = any (p_keys);
			insert into shop.keyed select * from shop.parcel where p_keys is null or id::text = any (p_keys) $$;
		select etl.register_pipeline('post'), etl.watch('shop.parcel', key_column => 'id');
		select etl.register_task('KEYED', 'post', 'DWD', 'shop.build_keyed', 'shop.keyed', '{shop.parcel}', grain => 'keys');
		select etl.register_model('shop.modelled', 'select * from shop.parcel', pipeline => 'post');
		select etl.register_copy('shop.parcel', 'shop.copied', '{id}', pipeline => 'post');
		select etl.register_history('shop.parcel', 'shop.history', '{id}', pipeline => 'post')`)
	filters := map[string]string{"parcel": "true", "keyed": "true", "modelled": "true", "copied": "true", "history": "is_current"}
	for source, filter := range filters {
		for _, column := range []string{"ordered_on", "shipped_on"} {
			s.Exec(fmt.Sprintf(`create table shop.%[1]s_%[2]s (day date primary key, amount bigint);
				create procedure shop.build_%[1]s_%[2]s(p_site_id bigint, p_from date, p_to date) language sql as $$
					delete from shop.%[1]s_%[2]s where day >= p_from and day < p_to;
					insert into shop.%[1]s_%[2]s select %[2]s, sum(amount) from shop.%[1]s
					where %[2]s >= p_from and %[2]s < p_to and %[3]s group by 1 $$;
				select etl.register_task(upper('%[1]s_%[2]s'), 'post', 'DWS', 'shop.build_%[1]s_%[2]s', 'shop.%[1]s_%[2]s', '{shop.%[1]s}')`,
				source, column, filter))
		}
	}
	s.worker(queue.Config{})
	want := func(ordered, shipped string) {
		t.Helper()
		s.await(s.Rows("select etl.enqueue(pipeline => 'post')"), "succeeded")
		for source := range filters {
			s.Want("table shop."+source+"_ordered_on order by 1", ordered)
			s.Want("table shop."+source+"_shipped_on order by 1", shipped)
		}
	}
	want("2026-03-01 | 1", "2026-05-05 | 1")
	s.Exec(`insert into shop.parcel values (2, '2026-04-01', '2026-06-02', 2);
		update shop.parcel set shipped_on = '2026-05-07', amount = 5 where id = 1`)
	want("2026-03-01 | 5\n2026-04-01 | 2", "2026-05-07 | 5\n2026-06-02 | 2")
}
