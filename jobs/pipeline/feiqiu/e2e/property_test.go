package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed of TestIncrementalEqualsRebuild")
	seedCount = flag.Uint64("seeds", 2, "how many seeds TestIncrementalEqualsRebuild tries")
	eachRound = flag.Bool("each-round", false, "also compare with a rebuild after every round, before later work can hide a missing mark")
)

// scenario is all that reaches a warehouse: fetches in time order, and SQL whose order matters.
type scenario struct {
	*rand.Rand
	sites      []string
	recordings []recording
	rules      []string
}

func newScenario(seed uint64, sites ...int64) scenario {
	s := scenario{Rand: rand.New(rand.NewPCG(seed, 0))}
	for _, id := range sites {
		random := rand.New(rand.NewPCG(seed, uint64(id)))
		recordings := history(random, id, 6)
		s.sites = append(s.sites, fmt.Sprintf("select etl.add_site(%d, 'feiqiu')", id))
		s.recordings = append(s.recordings, recordings...)
		s.rules = append(s.rules, ruleHistory(random, id, recordings[len(recordings)-1].at, 8)...)
	}
	slices.SortStableFunc(s.recordings, func(a, b recording) int { return a.at.Compare(b.at) })
	return s
}

// fresh is the reference: the final rules, then all fetches in time order, in one request.
func (s scenario) fresh(t *testing.T) *warehouse {
	w := newWarehouse(t, 1, slices.Concat(s.sites, s.rules)...)
	w.load(s.recordings...)
	return w
}

// scramble loads the fetches out of order and some twice, in requests of any size and reach.
// Each round runs one request per worker and some edits of the rules, all at once.
func (s scenario) scramble(w *warehouse) {
	inputs := w.inputs(s.recordings...)
	for range len(inputs) / 6 {
		inputs = slices.Insert(inputs, s.IntN(len(inputs)), pick(s.Rand, inputs...))
	}
	for range pick(s.Rand, 0, 10, 1000) {
		i, j := s.IntN(len(inputs)), s.IntN(len(inputs))
		inputs[i], inputs[j] = inputs[j], inputs[i]
	}

	for rules := s.rules; len(inputs)+len(rules) > 0; {
		var round sync.WaitGroup
		for worker := range w.workers {
			size := min(len(inputs), 1+s.IntN(1+len(inputs)/(2*len(w.workers))))
			request := queue.Request{
				Inputs: inputs[:size], Flow: pick(s.Rand, "api_ods", "api_ods_dwd", "api_full", "api_full", "api_full"),
				Params: window.Params{"window_split_days": pick(s.Rand, 3, 10, 30)},
			}
			inputs = inputs[size:]
			round.Go(func() {
				if _, err := w.run(worker, request); err != nil {
					w.t.Error(err)
				}
			})
		}
		edits := min(len(rules), s.IntN(4))
		for _, statement := range rules[:edits] {
			w.Exec(statement)
		}
		rules = rules[edits:]
		round.Wait()
		if *eachRound {
			w.compareWithRebuild()
		}
	}
	w.load()
}

func (w *warehouse) compareWithRebuild() {
	w.load()
	incremental := w.contents()
	w.Exec("call etl.wait(" + w.Rows("select etl.rebuild('feiqiu')") + ")")
	if diff := difference(incremental, w.contents()); diff != "" {
		w.t.Fatalf("rows that a rebuild removed (+) or added (-):\n%s", diff)
	}
}

// Try more with: go test ./jobs/pipeline/feiqiu/e2e -run IncrementalEqualsRebuild -seed 100 -seeds 50 -each-round.
func TestIncrementalEqualsRebuild(t *testing.T) {
	t.Parallel()
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := newScenario(seed, []int64{site, site + 1}[:1+seed%2]...)
			w := newWarehouse(t, 3, s.sites...)
			s.scramble(w)

			if diff := difference(w.contents(), s.fresh(t).contents()); diff != "" {
				t.Errorf("rows that a fresh database lacks (+) or has (-):\n%s", diff)
			}
			w.Want("select task_code, site_id, window_start, window_end from etl.stale", "")
			w.reconcile()
		})
	}
}

func TestScenariosFillEveryTable(t *testing.T) {
	t.Parallel()
	w := newScenario(1, site, site+1).fresh(t)
	rows := w.contents()
	for table := range strings.Lines(w.Rows(`
		select unnest(targets) from meta.etl_task_config where pipeline = 'feiqiu' and kind = 'transform' union select 'etl.rejects'`)) {
		if !slices.ContainsFunc(rows, func(row string) bool { return strings.HasPrefix(row, strings.TrimSpace(table)+" ") }) {
			t.Errorf("%s stays empty, so comparing it proves nothing", table)
		}
	}
	w.Want("select bool_or(gross_salary > 0) from dws.dws_assistant_salary_calc", "t")
	w.Want("select bool_or(ml_raw > 0) from dws.dws_member_assistant_relation_index", "t")
}

// The mark taken away is the least obvious one: that of a redemption on the day of its bill.
func TestPropertyCatchesARemovedMark(t *testing.T) {
	t.Parallel()
	s := newScenario(1, site)
	s.rules = nil
	w := newWarehouse(t, 1, append(s.sites, "update meta.etl_dependency set reach_function = null where source = 'DWD_GROUPBUY_REDEMPTION'")...)
	s.scramble(w)

	if diff := difference(w.contents(), s.fresh(t).contents()); !strings.Contains(diff, "dws.dws_order_summary") {
		t.Errorf("the comparison missed the stale sales; it found:\n%s", diff)
	}
}

// Both sites use the same ids for everything.
func TestSitesDoNotAffectEachOther(t *testing.T) {
	t.Parallel()
	both, alone := newScenario(3, site, site+1), newScenario(3, site)
	both.rules = alone.rules
	ofOtherSite := func(row string) bool { return strings.Contains(row, fmt.Sprintf(`"site_id": %d`, site+1)) }
	if diff := difference(slices.DeleteFunc(both.fresh(t).contents(), ofOtherSite), alone.fresh(t).contents()); diff != "" {
		t.Errorf("rows that the second site added (+) or removed (-) at the first:\n%s", diff)
	}
}
