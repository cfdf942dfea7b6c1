package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"strata/sql/pg/pgtest"
)

func TestImportLedger(t *testing.T) {
	t.Parallel()
	db, dir := pgtest.New(t), t.TempDir()
	words := []string{"import", "ledger"}
	importLedger := func(wantStatus int, want []string, args ...string) {
		t.Helper()
		_, all := command(t, wantStatus, slices.Concat(words, args, []string{"--pg-dsn", db.URL})...)
		wantIn(t, all, want...)
	}
	csv := func(content string) string {
		path := filepath.Join(dir, "ledger.csv")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	const shares = "select biz_date::text, member_id, assistant_id, amount from dws.dws_ml_manual_alloc order by 1, 3"
	db.Exec(`
		select etl.add_site(1, 'feiqiu');
		insert into dws.dws_order_summary values (1, '2026-03-09', 1, now(), 1, null, null, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)`)

	// The template, filled in.
	template := filepath.Join(dir, "template.xlsx")
	importLedger(0, nil, "--template", template)
	importLedger(1, []string{"exists already"}, "--template", template)
	importLedger(1, []string{"no rows"}, template, "--store-id", "1")
	book, err := excelize.OpenFile(template)
	if err != nil {
		t.Fatal(err)
	}
	for _, column := range []string{"B", "D"} {
		id, _ := book.GetColStyle("Sheet1", column)
		if style, err := book.GetStyle(id); err != nil || style.NumFmt != 49 {
			t.Errorf("column %s is not formatted as text: %+v, %v", column, style, err)
		}
	}
	_ = book.SetSheetRow("Sheet1", "A2", &[]any{46090, "9007199254740993", 1000.01, "12、11"})
	_ = book.SetSheetRow("Sheet1", "A3", &[]any{"2026/3/8", 7, 30, 11})
	if err := book.Save(); err != nil {
		t.Fatal(err)
	}
	importLedger(0, []string{"Imported 2 rows; replaced 0", "member 9007199254740993"}, template, "--store-id", "1")
	const imported = `
		2026-03-08 | 7                | 11 | 30.00
		2026-03-09 | 9007199254740993 | 11 | 500.00
		2026-03-09 | 9007199254740993 | 12 | 500.01`
	db.Want(shares, imported)
	db.Want("select round(ml_raw, 4), ml_display from dws.dws_member_assistant_relation_index where assistant_id = 12", "0.6932 | 10.00")

	// Every bad cell is named, and the good row is not loaded either.
	importLedger(1, []string{
		"cell A3 (biz_date)", "cell B3 (member_id)", "cell C3 (amount)", "cell D3 (assistant_id) is empty",
		"year 1926", "fraction of a cent", "11 twice", "cell C5", "cell E5 (remark)",
	}, "--store-id", "1", csv(`biz_date,member_id,amount,assistant_id,remark
2026-03-08,7,1,10001
03/04/2026,9.0072E+15,lots,
1926-03-08,7,0.001,11、11
2026-03-08,7,-5,10002,10001`))
	db.Want(shares, imported)

	// Chinese Excel's CSV.
	gb18030 := csv("biz_date,member_id,amount,assistant_id\n2026-03-08,7,50,11\xa1\xa212\n")
	importLedger(1, []string{"--encoding"}, gb18030, "--store-id", "1")
	importLedger(2, []string{"unknown encoding"}, gb18030, "--store-id", "1", "--encoding", "chinese-ish")
	importLedger(2, []string{"--store-id"}, gb18030)
	importLedger(0, []string{"replaced 1 earlier row."}, gb18030, "--store-id", "1", "--encoding", "gb18030")
	importLedger(0, []string{"replaced 2 earlier rows."}, gb18030, "--store-id", "1", "--encoding", "gb18030", "--replace-buckets")
	db.Want(shares, "2026-03-08 | 7 | 11 | 25.00 \n 2026-03-08 | 7 | 12 | 25.00")
	db.Want("select count(*) from dws.dws_member_assistant_relation_index where member_id <> 7", "0")

	// A period, of which the file no longer has the 8th.
	twice := csv("biz_date,member_id,amount,assistant_id\n2026-03-09,7,1,11\n2026-03-09,7,1,11\n")
	importLedger(2, []string{"--to"}, twice, "--store-id", "1", "--from", "2026-03-01")
	importLedger(0, []string{"replaced 1 earlier row.", "entered twice: rows [2 3]"},
		twice, "--store-id", "1", "--from", "2026-03-01", "--to", "2026-03-31")

	// As a task.
	words = []string{"run", "--tasks", "DWS_ML_MANUAL_IMPORT", "--store-id", "1"}
	importLedger(0, []string{"nothing to import"})
	importLedger(0, nil, "--ingest-source", template)
	db.Want(shares, imported)
}
