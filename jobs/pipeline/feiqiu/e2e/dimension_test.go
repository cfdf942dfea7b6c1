package e2e

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"strata/jobs/engine/queue"
)

// versions has a site's members, with the hour at which each version starts and ends.
const versions = `
	select member_id, nickname, mobile, to_char(valid_from at time zone 'Asia/Shanghai', 'HH24'),
		to_char(valid_to at time zone 'Asia/Shanghai', 'HH24'), is_current
	from dwd.dim_member where site_id = $1 order by member_id, valid_from`

func TestDimensionVersions(t *testing.T) {
	t.Parallel()
	a, b, c, other := member(1, "A"), member(1, "B"), member(1, "C"), member(2, "Z")
	cases := map[string]struct {
		lists [][]record // an hour apart, from 10:00
		want  string
	}{
		"a key twice in one fetch": {[][]record{{a, a}, {b}}, `
			1 | A | NULL | NULL | 11   | f
			1 | B | NULL | 11   | NULL | t`},
		"A, B, A": {[][]record{{a}, {b}, {a}}, `
			1 | A | NULL | NULL | 11   | f
			1 | B | NULL | 11   | 12   | f
			1 | A | NULL | 12   | NULL | t`},
		"A, B, C": {[][]record{{a}, {b}, {c}}, `
			1 | A | NULL | NULL | 11   | f
			1 | B | NULL | 11   | 12   | f
			1 | C | NULL | 12   | NULL | t`},
		"missing twice, then back": {[][]record{{a, other}, {other}, {other}, {a, other}}, `
			1 | A | NULL | NULL | 11   | f
			1 | A | NULL | 13   | NULL | t
			2 | Z | NULL | NULL | NULL | t`},
		"a phone is set and removed": {[][]record{{a}, {with(a, record{"mobile": "19900000000"})}, {a}}, `
			1 | A | NULL        | NULL | 11   | f
			1 | A | 19900000000 | 11   | 12   | f
			1 | A | NULL        | 12   | NULL | t`},
		"only an unmapped field changes": {[][]record{{a}, {with(a, record{"last_seen": 1})}}, `
			1 | A | NULL | NULL | NULL | t`},
		"a bad version between two good ones": {[][]record{{a}, {with(b, record{"status": "?"})}, {c}}, `
			1 | A | NULL | NULL | 12   | f
			1 | C | NULL | 12   | NULL | t`},
		"deleted by its flag": {[][]record{{a}, {with(a, record{"is_delete": 1})}}, `
			1 | A | NULL | NULL | 11 | f`},
	}

	// Each case is loaded at a site of its own in one run, at another in time order, and at a third with its second fetch last.
	w := newWarehouse(t, 1)
	var runs [4][]recording
	var id int64
	names := map[int64]string{}
	for name, c := range cases {
		last := len(c.lists) - 1
		for _, runOf := range [][]int{{0, 0, 0, 0}, {0, 1, 2, 3}, {0, last, 1, 2}} {
			id++
			names[id] = name
			for i, records := range c.lists {
				r := list(members, fmt.Sprintf("2025-03-01 %d", 10+i), records...)
				r.site = id
				runs[runOf[i]] = append(runs[runOf[i]], r)
			}
		}
	}
	for _, recordings := range runs {
		w.loadDWD(recordings...)
	}
	for id, name := range names {
		w.Want(versions+fmt.Sprintf(" -- %s, order %d", name, (id-1)%3), cases[name].want, id)
	}
}

func TestWorkersLoadOneDimensionAtOnce(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 3, fmt.Sprintf("select etl.add_site(%d, 'feiqiu')", site))
	var loads sync.WaitGroup
	for worker := range 3 {
		var records []record
		for id := range int64(200) {
			records = append(records, member(id+1, fmt.Sprint(worker)))
		}
		inputs := w.inputs(list(members, fmt.Sprintf("2025-03-01 1%d", worker), records...))
		loads.Go(func() {
			if _, err := w.run(worker, queue.Request{Inputs: slices.Concat(inputs, inputs), Flow: "api_ods_dwd"}); err != nil {
				t.Error(err)
			}
		})
	}
	loads.Wait()
	w.Want("select nickname, is_current, count(*) from dwd.dim_member group by 1, 2 order by 1", "0 | f | 200 \n 1 | f | 200 \n 2 | t | 200")
	w.WantError("insert into dwd.dim_member (site_id, member_id, valid_from, valid_to, is_current) values ($1, 1, now(), 'infinity', true)",
		"dim_member_one_current", site)
}
