package main

import (
	"bytes"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/pgtest"
)

func serveHall(t *testing.T, h *hall.Hall) (flags []string) {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return []string{"--store-id", "7", "--api-rate", "0", "--api-base", server.URL, "--api-token", hall.DefaultToken}
}

// againstHall counts the hall's records that ODS lacks or holds otherwise, those of them that it has deleted, and those it has too many.
func againstHall(d desk, h *hall.Hall, entity string) (wrong, deleted, extra int) {
	var keys, payloads []string
	for _, r := range h.Records(7, entity, time.Time{}, time.Time{}) {
		keys, payloads = append(keys, fmt.Sprint(r.ID)), append(payloads, string(r.JSON))
	}
	_, err := fmt.Sscanf(d.Rows(`
		select count(*) filter (where h.key is not null and o.payload::jsonb is distinct from h.payload::jsonb),
			count(*) filter (where h.key is not null and o.is_delete and o.payload is null), count(*) filter (where h.key is null and not o.is_delete)
		from (select distinct on (record_key) * from ods.`+entity+` order by record_key, observed_at desc, seq desc) o
		full join unnest($1::text[], $2::text[]) h (key, payload) on h.key = o.record_key`, keys, payloads), "%d|%d|%d", &wrong, &deleted, &extra)
	if err != nil || len(keys) == 0 {
		d.t.Fatalf("%s has %d records: %v", entity, len(keys), err)
	}
	return wrong, deleted, extra
}

func TestAFaultyAPINeverLosesOrFalselyDeletesARecord(t *testing.T) {
	entities := []string{hall.Bills, hall.GoodsSales, hall.Payments, hall.Members}
	for name, test := range map[string]struct {
		faults []hall.Fault
		// cause is what the run must fail with. Without one it may end either way.
		cause string
	}{
		"now and then": {faults: []hall.Fault{
			{Kind: hall.RateLimit, Rate: 0.02}, {Kind: hall.ServerError, Rate: 0.02}, {Kind: hall.CutOff, Rate: 0.02},
			{Kind: hall.ErrorCode, Rate: 0.02}, {Kind: hall.ShiftPages, Rate: 0.05}, {Kind: hall.TruncateWindow, Rate: 0.05},
		}},
		"pages always shift":     {[]hall.Fault{{Kind: hall.ShiftPages}}, "incomplete"},
		"windows are always cut": {[]hall.Fault{{Kind: hall.TruncateWindow}}, "cuts off the start"},
		"an error under 200":     {[]hall.Fault{{Kind: hall.ErrorCode, Code: 1001, Entity: hall.Bills}}, "code 1001"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, pgtest.New)
			opened := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
			h := hall.New(hall.Config{Sites: []int64{7}, Start: opened, Now: opened.AddDate(0, 0, 4), BillsPerDay: 20, NoCorrections: true})
			run := slices.Concat(serveHall(t, h), strings.Fields(
				"--tasks ODS_ORDER,ODS_STORE_GOODS_SALES,ODS_PAYMENT,ODS_MEMBER --window-start 2026-03-01 --window-end 2026-03-08 --api-page-size 30"))
			run = append([]string{"run", "--pg-dsn", d.URL}, run...)

			for round, faulty := range []bool{true, false, true, false} {
				if faulty {
					h.Advance(24 * time.Hour)
					if err := h.Delete(7, hall.Bills, h.Records(7, hall.Bills, time.Time{}, time.Time{})[50].ID); err != nil {
						t.Fatal(err)
					}
					for _, fault := range test.faults {
						h.Inject(fault)
					}
				}
				var output bytes.Buffer
				status := execute(t.Context(), run, &output, &output)
				h.Heal()
				if !faulty && status != 0 || faulty && test.cause != "" && (status != 1 || !strings.Contains(output.String(), test.cause)) {
					t.Fatalf("round %d ended with status %d:\n%s", round, status, &output)
				}
				for _, entity := range entities {
					if wrong, deleted, extra := againstHall(d, h, entity); deleted > 0 || status == 0 && wrong+extra > 0 {
						t.Errorf("round %d, status %d, %s: %d records wrong, %d falsely deleted, %d too many", round, status, entity, wrong, deleted, extra)
					}
				}
			}
		})
	}
}

func TestDoctorPassesTheSimulatorAndNamesARenamedField(t *testing.T) {
	d := newDesk(t, pgtest.New)
	h := hall.New(hall.Config{Sites: []int64{7}, Start: time.Now().AddDate(0, 0, -10), BillsPerDay: 10})
	doctor := append([]string{"doctor"}, serveHall(t, h)...)
	d.run(0, "ok    site 7, settlement_ticket_details", doctor...)

	h.Inject(hall.Fault{Kind: hall.Rewrite, Entity: hall.Bills, Rewrite: func(body []byte) []byte {
		return bytes.ReplaceAll(body, []byte(`"payAmount"`), []byte(`"pay_amount"`))
	}})
	d.run(1, "update meta.etl_field set api_field = 'pay_amount' where task_code = 'DWD_SETTLEMENT_HEAD'", doctor...)
	d.run(1, "rejected the token", append(doctor, "--api-token", "not-the-token")...)
	d.Want("select (select count(*) from etl.sites where pipeline = 'feiqiu'), (select count(*) from meta.etl_token)", "0|0")
}
