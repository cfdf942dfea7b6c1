package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"strata/sql/pg/pgtest"
)

func TestImportBehavior(t *testing.T) {
	d := newDesk(t, pgtest.New)
	events := filepath.Join(d.dir, "events.csv")
	generate := []string{"generate", "behavior", "--events", "5000", "--days", "3", "--start", "2020-02-28"}
	d.run(0, "5,000 events", append(generate, events)...)
	d.run(1, "exists already", append(generate, events)...)
	written, _ := os.ReadFile(events)
	if d.run(0, "", append(generate, "-")...) != string(written) || d.run(0, "", append(generate, "-", "--seed", "2")...) == string(written) {
		t.Error("the seed alone must decide the file")
	}

	var result behaviorImport
	if err := json.Unmarshal([]byte(d.run(0, "", "import", "behavior", events, "--json", "--tasks", "DWD_USER_BEHAVIOR_DI")), &result); err != nil {
		t.Fatal(err)
	}
	if len(result.Files) != 1 || result.Files[0].Read != 5000 || result.Files[0].Action != "landed" {
		t.Errorf("got %+v", result.Files)
	}
	const days = "select string_agg(dt::text, ' ' order by dt) from ads.ads_kpi_dashboard"
	d.Want(days, "NULL")
	d.run(0, "events.csv (file 1) landed before", "import", "behavior", events)
	d.Want(days, "2020-02-28 2020-02-29 2020-03-01")

	// A refused file fails the command, and holds back no other.
	late := d.file("late.csv", "1,1,1,buy,1583500000\n1,1,1,buy,158")
	d.run(1, "1: the file ends in the middle of this line", "import", "behavior", d.file("ms.csv", "1,1,1,pv,1583500000000\n"), late)
	d.run(2, `no landed file has the name, id or SHA-256 "ms.csv"`, "import", "behavior", "--withdraw", "late.csv", "ms.csv")
	d.Want(days, "2020-02-28 2020-02-29 2020-03-01 2020-03-06")
	d.run(0, "withdrawn", "import", "behavior", "--withdraw", events)
	d.Want(days, "2020-03-06")

	d.run(2, "no such file", "import", "behavior", filepath.Join(d.dir, "none.csv"))
	d.run(2, "is not a date", "import", "behavior", late, "--window-start", "soon")
}

func TestExport(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(`
		select etl.register_pipeline('shop', 'Asia/Shanghai');
		create sequence ads.counter;
		create table ads.sample (member_id bigint primary key, "=note" text, amount numeric, big bigint, day date, at timestamptz, is_new boolean);
		insert into ads.sample values
			(9007199254740993, '=1+1', -1.50, 9007199254740993, '2026-03-01', '2026-03-01 00:30Z', true),
			(7, e' @张,"三"\n007', null, 12, 'infinity', null, false);
		alter role current_user in database "` + d.Pool.Config().ConnConfig.Database + `" set datestyle = 'German'`)

	const want = "member_id,'=note,amount,big,day,at,is_new\n" +
		"7,\"' @张,\"\"三\"\"\n007\",,12,infinity,,false\n" +
		"9007199254740993,'=1+1,-1.50,9007199254740993,2026-03-01,2026-03-01 08:30:00+08,true\n"
	if got := d.run(0, "", "export", "sample"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	path := d.file("out.csv", "old")
	d.run(1, "read-only", "export", "ads.sample", "-o", path, "--where", "nextval('ads.counter') > 0")
	if kept, _ := os.ReadFile(path); string(kept) != "old" {
		t.Errorf("a failed export left %q", kept)
	}
	d.run(0, "Wrote 0 rows", "export", "ads.sample", "-o", path, "--where", "false")
	if got, _ := os.ReadFile(path); string(got) != "\ufeffmember_id,'=note,amount,big,day,at,is_new\n" {
		t.Errorf("an empty export is %q", got)
	}
	d.run(2, "there is no table or view", "export", "ads.none")
	d.run(2, "give --output", "export", "ads.sample", "--json")

	path = filepath.Join(d.dir, "out.xlsx")
	d.run(0, "Wrote 2 rows", "export", "ads.sample", "-o", path)
	book, err := excelize.OpenFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := book.GetRows("Sheet1")
	if wantRows := [][]string{
		{"member_id", "=note", "amount", "big", "day", "at", "is_new"},
		{"7", " @张,\"三\"\n007", "", "12", "infinity", "", "FALSE"},
		{"9007199254740993", "=1+1", "-1.50", "9007199254740993", "2026-03-01", "2026-03-01 08:30:00", "TRUE"},
	}; !slices.EqualFunc(rows, wantRows, slices.Equal) {
		t.Errorf("got %q", rows)
	}
	for cell, wantText := range map[string]bool{"A2": true, "B1": true, "B3": true, "C3": false, "D2": false, "D3": true, "E3": false} {
		if kind, _ := book.GetCellType("Sheet1", cell); (kind == excelize.CellTypeInlineString) != wantText {
			t.Errorf("%s has the type %v", cell, kind)
		}
	}
}

const salesSQL = `
	create schema if not exists stg;
	create table stg.stg_sale (sale_id bigint primary key, sold_at timestamptz not null, amount numeric not null, code varchar(5), is_paid boolean);
	comment on column stg.stg_sale.amount is '金额';
	create table dws.dws_sales (day date primary key, amount numeric);
	create procedure dws.build_sales(p_site_id bigint, p_from date, p_to date) language sql as $$
		delete from dws.dws_sales where day >= p_from and day < p_to;
		insert into dws.dws_sales select sold_at::date, sum(amount) from stg.stg_sale where sold_at >= p_from and sold_at < p_to group by 1;
	$$;
	select etl.register_pipeline('shop', 'Asia/Shanghai');
	select etl.watch('stg.stg_sale', 'sold_at');
	select etl.register_task('DWS_SALES', 'shop', 'DWS', 'dws.build_sales', 'dws.dws_sales', '{stg.stg_sale}');`

func TestImportTableMergesByKey(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(salesSQL)
	const header, sales = "Sale ID,sold_at,金额,code,is_paid,remark\n", "select * from dws.dws_sales order by day"
	first := d.file("a.csv", header+"9007199254740993,2026-03-01 23:59,\"1,200.50\",00\\7 ,yes,x\n2,2026-03-01T16:00:00Z,5,,0,\n")
	d.run(0, "2 inserted, 0 updated, 0 deleted.\nLeft out, as the table has no such column: remark", "import", "table", "stg_sale", first)
	d.Want("select sale_id, code || '.', is_paid from stg.stg_sale order by 1", "2 | NULL | f \n 9007199254740993 | 00\\7. | t")
	d.Want(sales, "2026-03-01 | 1200.50 \n 2026-03-02 | 5")
	d.run(0, "0 windows", "import", "table", "stg.stg_sale", first)

	for content, want := range map[string]string{
		"3,2026-03-09,1\n4,soon,\n":                    `row 3, cell B3 (sold_at): "soon" is not a date`,
		"3,2026-03-09,1\n4,2026-03-09,1,toolong\n":     `cell D3 (code): "toolong" does not fit`,
		"3,2026-03-09,1\n\n3,2026-03-10,1\n":           "rows 2 and 4 have the same key",
		"9.00719925474099E+15,2026-03-09,1\n":          "Excel has rounded it",
		"3,2026-03-09,1,a,no,remark,under no header\n": "is under no heading",
		"": "would empty the table",
	} {
		d.run(1, want, "import", "table", "stg_sale", d.file("bad.csv", header+content), "--replace")
	}
	d.run(1, "three decimals or a thousands separator", "import", "table", "stg_sale", d.file("bad.csv", "sale_id;sold_at;amount\n1.000;2026-03-09;1\n"))
	d.run(2, "is not an input", "import", "table", "dws.dws_sales", first)
	d.run(2, "there is no table", "import", "table", "stg_none", first)
	d.Want("select count(*) from stg.stg_sale", "2")

	// A workbook with fewer columns moves sale 2 to 5 March, 12:00.
	book, path := excelize.NewFile(), filepath.Join(d.dir, "b.xlsx")
	_ = book.SetSheetRow("Sheet1", "A1", &[]any{"sale_id", "sold_at", "amount", "code"})
	_ = book.SetSheetRow("Sheet1", "A2", &[]any{2, 46086.5, 0.1, 123})
	if err := book.SaveAs(path); err != nil {
		t.Fatal(err)
	}
	d.run(0, "0 inserted, 1 updated, 0 deleted.\nNot in the file: is_paid", "import", "table", "stg_sale", path)
	d.Want("select sold_at at time zone 'UTC', code, is_paid from stg.stg_sale where sale_id = 2", "2026-03-05 04:00:00 | 123 | f")
	d.Want(sales, "2026-03-01 | 1200.50 \n 2026-03-05 | 0.1")
	d.run(0, "0 updated, 1 deleted", "import", "table", "stg_sale", path, "--replace")
	d.Want(sales, "2026-03-05 | 0.1")
}

func TestImportTableWithoutAKey(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec("create schema if not exists stg; create table stg.stg_count (site_id bigint not null, item text, seen_at timestamptz)")
	importFor := func(status int, want, site, content string, flags ...string) {
		t.Helper()
		d.run(status, want, append([]string{"import", "table", "stg_count", d.file("a.csv", content), "--store-id", site}, flags...)...)
	}
	importFor(0, "3 inserted", "1", "item,seen_at\na,\na,\nb,\n")
	importFor(0, "1 inserted", "2", "item,seen_at\na,\n")
	importFor(2, "give --replace or --append", "1", "item,seen_at\nc,\n")
	importFor(0, "1 inserted", "1", "item,seen_at\nc,\n", "--append")
	importFor(0, "1 inserted, 0 updated, 2 deleted", "1", "item,seen_at\na,\nc,\nc,\n", "--replace")
	importFor(1, "is not the site given", "1", "item,site_id\na,2\n", "--append")
	importFor(1, "give --time-zone", "3", "item,seen_at\nd,2026-03-01 08:00\n")
	importFor(0, "1 inserted", "3", "item,seen_at\nd,2026-03-01 08:00\n", "--time-zone", "Asia/Tokyo")
	d.Want("select site_id, item, seen_at at time zone 'UTC' from stg.stg_count order by 1, 2", `
		1 | a | NULL
		1 | c | NULL
		1 | c | NULL
		2 | a | NULL
		3 | d | 2026-02-28 23:00:00`)
}

func TestImportTableLeavesOtherSitesRowsAlone(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec("create schema stg; create table stg.sale (sale_id int primary key, site_id bigint not null); insert into stg.sale values (5, 1)")
	d.run(1, "(sale_id)=(5) already exists", "import", "table", "sale", d.file("sales.csv", "sale_id\n5\n"), "--store-id", "2")
	d.Want("table stg.sale", "5 | 1")
}

func TestAnExportImportsAsItWas(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(`create schema stg; create table stg.note (id int primary key, note text, wait interval);
		insert into stg.note values (1, '+86 1', '-1 day'), (2, $$'=A1$$, null), (3, $$'tis$$, null), (4, '-5', '1:30')`)
	for _, name := range []string{"notes.csv", "notes.xlsx"} {
		file := filepath.Join(d.dir, name)
		d.run(0, "4 rows", "export", "stg.note", "-o", file)
		d.run(0, "0 inserted, 0 updated", "import", "table", "note", file)
	}
}
