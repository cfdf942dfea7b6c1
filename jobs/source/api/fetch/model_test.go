package fetch_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// version is a record in the model: it lies at noon of a day in March.
type version struct {
	day, value int
	flagged    bool
}

// look is a fetch in the model, of the days from first up to end.
type look struct {
	hour, first, end int
	records          map[int]version
	incomplete       bool
}

// apply is the rule of history, for fetches in time order.
func (l look) apply(state map[int]version, wholeList bool) {
	earliest := 99
	for _, v := range l.records {
		earliest = min(earliest, v.day)
	}
	for key, v := range state {
		inRange := wholeList || v.day >= max(l.first, earliest) && v.day < l.end
		if _, listed := l.records[key]; !listed && inRange && !v.flagged && !l.incomplete && len(l.records) > 0 {
			delete(state, key)
		}
	}
	maps.Copy(state, l.records)
}

func (l look) at() string { return fmt.Sprintf("2026-04-01 %02d:00", l.hour) }

func (l look) recording() string {
	var records []string
	for key, v := range l.records {
		records = append(records, fmt.Sprintf(`{"id":%d,"create_time":"2026-03-%02d 12:00:00","v":%d,"is_delete":%t}`, key, v.day, v.value, v.flagged))
	}
	text := march(l.at(), l.first, l.end, records...)
	if l.incomplete {
		text = strings.Replace(text, `"total":`, `"total":10`, 1)
	}
	return text
}

// randomLooks edits, moves, deletes and restores six records, and looks at them now and then, sometimes twice in one moment.
func randomLooks(random *rand.Rand, wholeList bool) (looks []look) {
	source, hour := map[int]version{}, 0
	for len(looks) < 7 {
		for key := 1; key <= 6; key++ {
			switch random.IntN(6) {
			case 0:
				delete(source, key)
			case 1, 2:
				source[key] = version{day: 1 + random.IntN(4), value: random.IntN(2), flagged: random.IntN(8) == 0}
			}
		}
		l := look{hour: hour, first: 1 + random.IntN(3), records: map[int]version{}, incomplete: random.IntN(8) == 0}
		l.end = l.first + 1 + random.IntN(3)
		for key, v := range source {
			if wholeList || v.day >= l.first && v.day < l.end {
				l.records[key] = v
			}
		}
		if !slices.ContainsFunc(looks, func(o look) bool { return o.hour == hour && maps.Equal(o.records, l.records) }) {
			looks = append(looks, l)
		}
		hour += min(random.IntN(4), 1)
	}
	return looks
}

func TestHistoryIsThatOfTimeOrderWhateverTheOrderOfLanding(t *testing.T) {
	w := newWarehouse(t)
	for seed := range uint64(24) {
		random, wholeList, entity := rand.New(rand.NewPCG(seed, 1)), seed%3 == 0, "table_fee_transactions"
		if wholeList {
			entity = "member_profiles"
		}
		w.useSite(int64(seed) + 1)
		looks := randomLooks(random, wholeList)
		random.Shuffle(len(looks), func(i, j int) { looks[i], looks[j] = looks[j], looks[i] })
		for i, l := range looks {
			want(t, "status", w.load(entity+".json", l.recording()).Status, "succeeded")
			if random.IntN(4) == 0 {
				w.load(entity+".json", looks[random.IntN(i+1)].recording(), "run.force_full_update", fmt.Sprint(random.IntN(2)))
			}
		}
		w.Want("select count(*) from meta.etl_fetch where site_id = $1", "7", w.site)

		slices.SortStableFunc(looks, func(a, b look) int { return a.hour - b.hour })
		state := map[int]version{}
		for i, l := range looks {
			l.apply(state, wholeList)
			if i+1 < len(looks) && looks[i+1].hour == l.hour {
				continue
			}
			var rows []string
			for _, key := range slices.Sorted(maps.Keys(state)) {
				rows = append(rows, fmt.Sprintf("%d|%d|%d|%t", key, state[key].day, state[key].value, state[key].flagged))
			}
			w.Want(`select record_key, extract(day from (payload ->> 'create_time')::date), payload ->> 'v', is_delete::text from (
				select distinct on (record_key) * from ods.`+entity+` where site_id = $1 and observed_at <= ($2 || '+08')::timestamptz
				order by record_key, observed_at desc, seq desc) o where payload is not null or not is_delete`,
				strings.Join(rows, "\n"), w.site, l.at())
		}
		if t.Failed() {
			t.Fatalf("seed %d: %+v", seed, looks)
		}
	}
}
