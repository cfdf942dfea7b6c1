package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"strata/cmd/internal/sim/hall"
)

// The inputs and the work that the Feiqiu cases share.

// historyEnd is fixed, so that a seed gives the same bytes on any day.
var historyEnd = time.Date(2026, 1, 15, 8, 0, 0, 0, hall.Zone)

const firstSite = hall.DefaultSite

var peerEntities = []string{hall.Members, hall.Cards, hall.Assistants, hall.Bills, hall.TopUps, hall.Services, hall.Refunds, hall.Redemptions}

// peerTransforms are the tasks that build what the peer builds.
var peerTransforms = []string{
	"DIM_MEMBER", "DIM_MEMBER_CARD_ACCOUNT", "DIM_ASSISTANT", "DWD_SETTLEMENT_HEAD", "DWD_RECHARGE_ORDER", "DWD_ASSISTANT_SERVICE_LOG",
	"DWD_REFUND", "DWD_GROUPBUY_REDEMPTION", "DWS_BUILD_ORDER_SUMMARY", "DWS_FINANCE_DAILY", "DWS_ASSISTANT_DAILY", "DWS_ASSISTANT_MONTHLY",
	"DWS_MEMBER_VISIT", "DWS_MEMBER_CONSUMPTION", "DWS_WINBACK_INDEX",
}

const (
	discounts   = " groupbuy_pay_amount discount_groupbuy discount_member discount_manual discount_gift_card discount_rounding"
	serviceSums = " service_count voided_count base_seconds bonus_seconds room_seconds total_seconds ledger_amount customer_count"
)

var peerTables = []sameTable{
	{name: "dws.dws_order_summary", key: "site_id order_settle_id", columns: "stat_date gross_amount pay_amount" + discounts},
	{name: "dws.dws_finance_daily_summary", key: "site_id stat_date",
		columns: "order_count member_order_count gross_amount discount_total refund_amount confirmed_income recharge_cash cash_inflow net_cash" + discounts},
	{name: "dws.dws_assistant_daily_detail", key: "site_id assistant_id stat_date", columns: "table_count" + serviceSums},
	{name: "dws.dws_assistant_monthly_summary", key: "site_id assistant_id stat_month", columns: "work_days effective_seconds hours_rank" + serviceSums},
	{name: "dws.dws_member_visit_detail", key: "site_id order_settle_id", columns: "member_id visit_date is_visit gross_amount"},
	{name: "dws.dws_member_consumption_summary", key: "site_id member_id", columns: `stat_date nickname mobile_masked first_visit_date last_visit_date
		last_recharge_date visit_days_total consume_amount_total cash_card_balance gift_card_balance
		visit_days_7d visit_days_10d visit_days_15d visit_days_30d visit_days_60d visit_days_90d
		consume_amount_7d consume_amount_10d consume_amount_15d consume_amount_30d consume_amount_60d consume_amount_90d`},
	{name: "dws.dws_member_winback_index", key: "site_id member_id", columns: "stat_date overdue_score drop_score recharge_score value_score raw_score"},
}

// After a first load two more columns agree. Later, Strata smooths display scores over days,
// and dates a promotion by when it was recorded where dbt dates it by when it ran.
var peerTablesAtFirst = slices.Concat(peerTables, []sameTable{
	{name: "dws.dws_assistant_daily_detail", key: "site_id assistant_id stat_date", columns: "assistant_level"},
	{name: "dws.dws_member_winback_index", key: "site_id member_id", columns: "display_score", tolerance: 0.011},
})

// halls describes one site. It makes no corrections, because the peer cannot follow a deletion.
func (b *bench) halls(site int64, days int) hall.Config {
	return hall.Config{
		Seed: b.Seed, Sites: []int64{site}, Start: historyEnd.AddDate(0, 0, -days), Now: historyEnd,
		BillsPerDay: b.BillsPerDay, NoCorrections: true,
	}
}

// input is the same records twice: as recordings for Strata, and as lines for \copy.
type input struct {
	recordings, lines string
	records, bytes    int
}

func (in *input) String() string { return fmt.Sprintf("%d records, %d MB", in.records, in.bytes/1e6) }

func (b *bench) newInput() *input {
	return &input{recordings: b.path("recordings"), lines: b.path("lines")}
}

func (in *input) remove() error { return errors.Join(os.RemoveAll(in.recordings), os.Remove(in.lines)) }

// history writes all that the first sites have done.
func (b *bench) history(sites int) (*input, error) {
	in := b.newInput()
	for i := range int64(sites) {
		h := hall.New(b.halls(firstSite+i, b.Days))
		if err := in.add(h, h.Start(), historyEnd); err != nil {
			return nil, err
		}
	}
	return in, nil
}

// add writes a fetch of the peer's entities from a hall's one site.
func (in *input) add(h *hall.Hall, from, to time.Time) error {
	site := h.Sites()[0]
	if err := h.WriteRecordings(filepath.Join(in.recordings, fmt.Sprint(site)), site, from, to, peerEntities...); err != nil {
		return err
	}
	file, err := os.OpenFile(in.lines, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file) // keeps its first error for Flush
	for _, entity := range peerEntities {
		for _, r := range h.Records(site, entity, from.Add(-hall.Padding), to.Add(hall.Padding)) {
			_, _ = fmt.Fprintf(w, "%s\t%d\t%s\n", entity, site, bytes.ReplaceAll(r.JSON, []byte(`\`), []byte(`\\`)))
			in.records, in.bytes = in.records+1, in.bytes+len(r.JSON)
		}
	}
	return errors.Join(w.Flush(), file.Close())
}

// loadStrata times Strata from recordings to the win-back index, and checks that it read them all.
func (b *bench) loadStrata(db database, in *input, args ...string) (usage, error) {
	tasks := slices.Clone(peerTransforms)
	for _, entity := range peerEntities {
		tasks = append(tasks, hall.Task(entity))
	}
	u, err := b.replay(db, in.recordings, append(args, "--tasks", strings.Join(tasks, ","))...)
	if err != nil {
		return u, err
	}
	var read int
	err = b.scan(db.url, `
		select coalesce(sum(fetched_count - error_count), 0) from etl.runs
		where request_id = (select max(request_id) from etl.requests) and task_code like 'ODS%'`, &read)
	if err == nil && read != in.records {
		err = fmt.Errorf("strata accepted %d of %d records", read, in.records)
	}
	return u, err
}

func (b *bench) replay(db database, recordings string, args ...string) (usage, error) {
	return b.strata(db, append([]string{"run", "--data-source", "offline", "--ingest-source", recordings}, args...)...)
}

// loadPeer times the peer's \copy and dbt build.
func (b *bench) loadPeer(db database, in *input, t timings) error {
	copied, err := b.copyInto(db, "raw.records (entity, site_id, payload)", in.lines, "text")
	if err != nil {
		return err
	}
	built, executed, err := b.dbtBuild(db, "feiqiu")
	t.add("copy and build", copied+built)
	t.add("build", built)
	t.add("execution", executed)
	return err
}

func hallDays(sites, days int) string { return fmt.Sprintf("%d × %d days", sites, days) }
