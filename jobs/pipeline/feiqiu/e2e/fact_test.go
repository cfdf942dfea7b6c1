package e2e

import (
	"fmt"
	"testing"
)

const dailyGrossOf = "select stat_date, order_count, gross_amount::float8 from dws.dws_finance_daily_summary order by 1"

// transforms lists the windows that a request ran after ODS, the checks' among them.
const transforms = `
	select r.task_code, etl.business_day(window_start, 'Asia/Shanghai', '08:00'), etl.business_day(window_end, 'Asia/Shanghai', '08:00')
	from etl.runs r join meta.etl_task_config t using (task_code)
	where r.request_id = $1 and t.layer <> 'ODS' order by r.task_code collate "C", 2`

func TestWorkFollowsAnEditedBill(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	old, next, last := bill(1, "2025-02-10 20:00:00", 10), bill(2, "2025-02-11 20:00:00", 20), bill(3, "2025-03-20 20:00:00", 30)
	first := []recording{spring(bills, "2025-04-01 10", old, next, last), spring(services, "2025-04-01 10", service(1, "2025-02-10 19:00:00"))}
	w.load(first...)

	w.Want(transforms, "", w.load(first...).RequestID)
	w.Want(transforms, "", w.load(spring(bills, "2025-04-01 11", old, next, last)).RequestID)
	w.Want(transforms, "", w.load().RequestID)

	unmapped := w.load(spring(bills, "2025-04-01 12", with(old, record{"memberName": "A"}), next, last))
	w.Want(transforms, `
		DIM_SITE            | NULL       | NULL
		DWD_QUALITY_CHECK   | 2025-02-10 | 2025-02-11
		DWD_SETTLEMENT_HEAD | NULL       | NULL`, unmapped.RequestID)

	edit := w.load(spring(bills, "2025-04-01 13", bill(1, "2025-02-10 20:00:00", 15), next, last))
	w.Want(transforms, `
		DATA_INTEGRITY_CHECK         | 2025-02-10 | 2025-02-11
		DIM_SITE                     | NULL       | NULL
		DWD_QUALITY_CHECK            | 2025-02-10 | 2025-02-11
		DWD_SETTLEMENT_HEAD          | NULL       | NULL
		DWS_ASSISTANT_CUSTOMER       | NULL       | NULL
		DWS_BUILD_ORDER_SUMMARY      | 2025-02-10 | 2025-02-11
		DWS_FINANCE_DAILY            | 2025-02-10 | 2025-02-11
		DWS_FINANCE_DISCOUNT_DETAIL  | 2025-02-10 | 2025-02-11
		DWS_FINANCE_INCOME_STRUCTURE | 2025-02-10 | 2025-02-11
		DWS_MAINTENANCE              | NULL       | NULL
		DWS_MEMBER_CONSUMPTION       | NULL       | NULL
		DWS_MEMBER_DUE               | NULL       | NULL
		DWS_MEMBER_VISIT             | 2025-02-10 | 2025-02-11
		DWS_NEWCONV_INDEX            | NULL       | NULL
		DWS_RELATION_INDEX           | NULL       | NULL
		DWS_WINBACK_INDEX            | NULL       | NULL`, edit.RequestID)
	w.Want("select loaded_count, updated_count, deleted_count from meta.etl_run where request_id = $1 and task_code = 'DWD_SETTLEMENT_HEAD'",
		"0 | 1 | 0", edit.RequestID)
	w.Want(dailyGrossOf, "2025-02-10 | 1 | 15 \n 2025-02-11 | 1 | 20 \n 2025-03-20 | 1 | 30")
}

func TestALateFetchShowsThatAMissingBillHadMoved(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	first := bill(1, "2025-02-01 09:00:00", 1)
	w.load(events(bills, "2025-04-01 10", "2025-02-01", "2025-02-11", first, bill(2, "2025-02-05 20:00:00", 20)))
	w.load(events(bills, "2025-04-01 12", "2025-02-01", "2025-02-11", first))
	w.Want(dailyGrossOf, "2025-02-01 | 1 | 1")
	w.load(events(bills, "2025-04-01 11", "2025-02-11", "2025-02-21", bill(2, "2025-02-15 20:00:00", 20)))
	w.Want(dailyGrossOf, "2025-02-01 | 1 | 1 \n 2025-02-15 | 1 | 20")
}

func TestARedemptionRedoesTheDayOfItsBill(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	const paid = "select stat_date, groupbuy_pay_amount::float8 from dws.dws_finance_daily_summary order by 1"
	redemption := record{"id": 1, "order_settle_id": 1, "ledger_unit_price": 29.9, "create_time": "2025-03-04 12:00:00"}
	w.load(spring(bills, "2025-04-01 10", bill(1, "2025-03-03 20:00:00", 48), bill(2, "2025-02-03 20:00:00", 48)))

	w.load(spring(redemptions, "2025-04-01 11", redemption))
	w.Want(paid, "2025-02-03 | 0 \n 2025-03-03 | 29.9")
	w.load(spring(redemptions, "2025-04-01 12", with(redemption, record{"order_settle_id": 2})))
	w.Want(paid, "2025-02-03 | 29.9 \n 2025-03-03 | 0")
}

func TestEdgesOfWindowsDaysAndMonthsInAnyTimeZone(t *testing.T) {
	t.Parallel()
	var results [][]string
	for _, settings := range [][2]string{{"Asia/Shanghai", "ISO, YMD"}, {"America/Los_Angeles", "ISO, DMY"}} {
		w := newWarehouse(t, 1, fmt.Sprintf(`do $$ begin
			execute format('alter database %%1$I set timezone = %%2$L; alter database %%1$I set datestyle = %%3$L', current_database(), '%s', '%s');
		end $$`, settings[0], settings[1]))
		w.Want("select current_setting('timezone')", settings[0])

		// Both fetches return all three, in their padding. Los Angeles skips the hour from 02:00 on 9 March.
		edge := []record{bill(1, "2025-03-01 07:59:59", 1), bill(2, "2025-03-01 08:00:00", 2), bill(3, "2025-03-01T00:00:00Z", 4)}
		w.load(
			events(bills, "2025-04-01 10", "2025-02-19", "2025-03-01", edge...),
			events(bills, "2025-04-01 11", "2025-03-01", "2025-03-11", append(edge, bill(4, "2025-03-09 02:30:00", 8))...),
			spring(services, "2025-04-01 10", service(1, "2025-03-01 07:59:59"), service(2, "2025-03-01 08:00:00")),
			list(members, "2025-03-09 02:30", member(1, "A")), list(members, "2025-03-09 03:30", member(1, "B")))
		w.Want(dailyGrossOf, "2025-02-28 | 1 | 1 \n 2025-03-01 | 2 | 6 \n 2025-03-08 | 1 | 8")
		w.Want("select stat_month, service_count from dws.dws_assistant_monthly_summary order by 1", "2025-02-01 | 1 \n 2025-03-01 | 1")
		results = append(results, w.contents())
	}
	if diff := difference(results[1], results[0]); diff != "" {
		t.Errorf("Los Angeles differs from Shanghai:\n%s", diff)
	}
}

func TestIdsThatAFloatWouldMerge(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	w.load(spring(bills, "2025-04-01 10",
		bill(9007199254740992, "2025-03-01 20:00:00", 1, record{"memberId": int64(9007199254740993)}),
		bill(9007199254740993, "2025-03-01 20:00:00", 2, record{"memberId": "9007199254740992"})))
	w.Want("select order_settle_id, member_id from dws.dws_member_visit_detail order by 1",
		"9007199254740992 | 9007199254740993 \n 9007199254740993 | 9007199254740992")
}

func TestALandingThatCommitsDuringATransformIsPickedUpLater(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	w.load(spring(bills, "2025-04-01 10", bill(1, "2025-03-01 20:00:00", 1)))

	landing, err := w.Pool.Begin(t.Context())
	must(t, err)
	defer landing.Rollback(t.Context()) //nolint:errcheck // committed unless the test failed
	_, err = landing.Exec(t.Context(), `
		with landed as (
			insert into ods.settlement_records (site_id, record_key, observed_at, payload) values ($1, '2', '2025-04-01 11:00+08', $2) returning record_key)
		select etl.mark_changed('ODS_SETTLEMENT_RECORDS', $1, keys => array[record_key]) from landed`,
		site, record{"settleList": bill(2, "2025-03-01 21:00:00", 2)})
	must(t, err)

	w.load(events(bills, "2025-04-01 12", "2025-03-02", "2025-03-03", bill(3, "2025-03-02 20:00:00", 4)))
	w.Want(dailyGrossOf, "2025-03-01 | 1 | 1 \n 2025-03-02 | 1 | 4")
	must(t, landing.Commit(t.Context()))
	w.load()
	w.Want(dailyGrossOf, "2025-03-01 | 2 | 3 \n 2025-03-02 | 1 | 4")
}

func TestReceiptLinesAndTheStockReport(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	const lines = "select order_settle_id, line_no, biz_date, line_type, ledger_id, quantity, amount from dwd.dwd_ticket_line order by 1, 2"
	goods := record{"orderGoodsLedgerId": 12, "siteGoodsId": 5, "goodsCount": 2, "LEDGERAMOUNT": "7.5"}
	receipt := func(id int, items ...record) record {
		return record{"orderSettleId": id, "payTime": "2025-03-02 01:00:00", "orderItem": items}
	}
	stock := record{"siteGoodsId": 5, "rangeStartStock": 10, "rangeOut": -2, "rangeEndStock": 8}
	w.loadDWD(
		list(receipts, "2025-04-01 10",
			receipt(1, record{"tableLedger": record{"orderTableLedgerId": 11, "consumptionAmount": 48}, "goodsLedgers": []record{goods, goods}}),
			receipt(2, record{"tableLedger": nil, "goodsLedgers": []record{goods}}), receipt(3)),
		events(stockReport, "2025-04-01 10", "2025-03-01", "2025-03-02", stock), events(stockReport, "2025-04-01 10", "2025-03-02", "2025-03-03", stock))
	w.Want(lines, `
		1 | 1 | 2025-03-01 | table | 11 | NULL | 48
		1 | 2 | 2025-03-01 | goods | 12 | 2    | 7.5
		1 | 3 | 2025-03-01 | goods | 12 | 2    | 7.5
		2 | 1 | 2025-03-01 | goods | 12 | 2    | 7.5`)
	w.Want("select store_goods_id, biz_date, out_quantity, end_quantity from dwd.dwd_goods_stock_summary order by 2",
		"5 | 2025-03-01 | -2 | 8 \n 5 | 2025-03-02 | -2 | 8")

	w.loadDWD(list(receipts, "2025-04-01 11",
		receipt(1, record{"goodsLedgers": []record{goods}}),
		receipt(2, record{"goodsLedgers": []record{goods, with(goods, record{"goodsCount": "two"})}}),
		with(receipt(3), record{"orderItem": nil})))
	w.Want(lines, "1 | 1 | 2025-03-01 | goods | 12 | 2 | 7.5 \n 2 | 1 | 2025-03-01 | goods | 12 | 2 | 7.5")
	w.Want("select record_key, field, value from etl.rejects order by 1", "2 | goodsCount | two \n 3 | consumptionAmount, ledgerAmount | NULL")
}
