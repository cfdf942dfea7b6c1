package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/xuri/excelize/v2"

	"strata/sql/pg/pgtest"
)

func TestImportTableChangesNoValueToFitItsColumn(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(`
		create schema stg; create domain stg.cents as numeric(10, 2); create domain stg.price as stg.cents;
		create table stg.v (price stg.price, prices numeric(4, 1)[], cash money, whole int, id numeric(20), single real,
			day date, second timestamp(0), at timestamptz, wall timestamp, clock time, wait interval(0), tag name)`)
	importValue := func(status int, want, column, value string, flags ...string) {
		t.Helper()
		file := d.file("v.csv", column+"\n"+value+"\n")
		d.run(status, want, append([]string{"import", "table", "v", file, "--replace", "--time-zone", "America/New_York"}, flags...)...)
	}
	for _, c := range []struct{ column, value, problem, rounded string }{
		{"price", "1.005", `cell A2 (price): "1.005" does not fit its column, and would become 1.01`, "1.01"},
		{"prices", "{1.25}", "would become {1.3}", "{1.3}"},
		{"cash", "1.239", "does not fit its column", ""},
		{"whole", "2.6", "is not a whole number", "3"},
		{"id", "2.957E+15", "Excel has rounded it", ""},
		{"single", "16777217", "has more digits", "1.6777216e+07"},
		{"day", "2026-01-31 18:30", "has a time of day", "2026-01-31"},
		{"day", "15-Mar-57", "--first-year", ""},
		{"day", "01/02/2026", "--date-order dmy or mdy", ""},
		{"second", "2026-01-31 23:59:59.6", "would become 2026-02-01 00:00:00", "2026-02-01 00:00:00"},
		{"wall", "2026-01-31 10:00:00.1234564", "finer than", "2026-01-31 10:00:00.123456"},
		{"at", "2026-11-01 01:30", "America/New_York repeat", ""},
		{"at", "2026-03-08 02:30", "America/New_York skip", ""},
		{"wall", "2026-11-01T05:30:00Z", "America/New_York repeat", ""},
		{"clock", "10:00+08", "is not a time of day alone", ""},
		{"wait", "90", "days, hours or seconds", ""},
		{"wait", "26:30:00.4", "would become 26:30:00", "26:30:00"},
		{"tag", fmt.Sprintf("%064d", 1), "does not fit its column", ""},
	} {
		importValue(1, c.problem, c.column, c.value)
		if c.rounded != "" {
			importValue(0, "1 row read", c.column, c.value, "--round")
			d.Want("select "+c.column+"::text from stg.v", c.rounded)
		}
	}
	importValue(0, "1 row read", "price,single,id,at", "$1.500,0.1,12345678901234567890,2026-11-01 01:30-05:00")
	d.Want("select price, single, id, at at time zone 'UTC' from stg.v", "1.50 | 0.1 | 12345678901234567890 | 2026-11-01 06:30:00")
	importValue(0, "1 row read", "day", "3/4/57", "--first-year", "1950", "--date-order", "mdy")
	d.Want("select day from stg.v", "1957-03-04")
}

func TestAnExportKeepsEveryValue(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(`create schema stg; create table stg.v (id int primary key, note text, n numeric, f float8, at timestamptz, wait interval);
		insert into stg.v values
			(1, e'a\x01b\x1b[0m\x0c', -98765432.1234567890123, 0.1::float8 + 0.2, '2026-11-01 05:30Z', '26:30'),
			(2, e'a\r\nb\rc\n"d"', 1e-400, 1e-310, '2026-11-01 06:30Z', '1 mon -2 days'),
			(3, e'_x0041_x0042_ _x005F_ \uFDD0\uFFFF', 0.123456789012345, 1e300, '2026-01-31 10:00:00.123456Z', null),
			(4, '27" <&>', 99999999999.9999, 0.5, '2026-01-31 10:00:00.123Z', null),
			(5, '007', 0, null, 'infinity', null),
			(6, null, null, null, '1850-01-01 00:00Z', null);
		alter role current_user in database "` + d.Pool.Config().ConnConfig.Database + `" set extra_float_digits = 0`)
	d.Exec("create table stg.copy (like stg.v including all)")
	for _, name := range []string{"v.csv", "v.xlsx"} {
		file := filepath.Join(d.dir, name)
		d.Exec("truncate stg.copy")
		d.run(0, "6 rows", "export", "stg.v", "-o", file, "--time-zone", "America/New_York")
		d.run(0, "6 inserted", "import", "table", "copy", file, "--time-zone", "America/New_York")
		d.Want("select string_agg(id::text, ' ') from (table stg.v except table stg.copy) as changed", "NULL")
	}
}

func TestImportTableCreatesItsTable(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	file := d.file("orders.csv", "Orders, March\n\n"+
		"Order ID;Zip;Price (€);Paid;Shipped on;Seen;Sent;Opens;Took;Note;order\n"+
		"1;02134;1.234 €;yes;3/7/2025;2025-03-07 10:00;2025-03-07T10:00Z;09:00;1:30;;5\n"+
		"2;94110;12,5 €;no;6/21/2025;2025-03-08;2025-03-07T10:00+08;18:30;26:30:00;;5a\n")
	create := func(status int, want, table string, flags ...string) {
		t.Helper()
		d.run(status, want, append([]string{"import", "table", table, file, "--create"}, flags...)...)
	}
	create(2, "the file has no column id", "orders", "--key", "id")
	create(2, "only in the schema stg", "dws.orders")
	create(2, `type "word" does not exist`, "orders", "--type", "note=word")
	create(1, "is not a whole number", "orders", "--type", "price=int")
	d.Want("select to_regclass('stg.orders')", "NULL")

	create(0, `create table stg.orders (
  order_id bigint,
  zip text,
  price numeric,
  paid boolean,
  shipped_on date,
  seen timestamp,
  sent timestamptz,
  opens time,
  took interval,
  note varchar(9),
  "order" text,
  primary key (order_id)
);`, "orders", "--key", "Order ID", "--type", "note=varchar(9)")
	d.Want("select zip, price, paid, shipped_on, took from stg.orders order by order_id", `
		02134 | 1234 | t | 2025-03-07 | 01:30:00
		94110 | 12.5 | f | 2025-06-21 | 26:30:00`)
	d.run(0, "0 inserted, 0 updated", "import", "table", "orders", file)
	create(2, "exists already", "orders")

	file = d.file("sums.csv", "item,,amount\na,x,n/a\nb,,2\nTotal,,2\n")
	create(1, "row 4 looks like a total", "sums")
	wantIn(t, d.run(0, "", "import", "table", "sums", file, "--create", "--type", "item=text"),
		`cell C2 (amount): "n/a" made the column text`, "column B (no heading)")

	book := excelize.NewFile()
	_, _ = book.NewSheet("Parts")
	_ = book.SetSheetCol("Sheet1", "A1", &[]any{"code", "other"})
	_ = book.SetSheetCol("Parts", "A1", &[]any{"code", 12})
	file = filepath.Join(d.dir, "parts.xlsx")
	if err := book.SaveAs(file); err != nil {
		t.Fatal(err)
	}
	create(1, "choose one with --sheet", "parts")
	create(2, `the workbook has ["Sheet1" "Parts"]`, "parts", "--sheet", "Tools")
	create(0, "code bigint,\n  site_id bigint", "parts", "--sheet", "parts", "--store-id", "7")
	d.Want("table stg.parts", "12 | 7")
}

func TestImportTableKeepsNorwayAndNoticesACutFile(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	const header, stored = "id,price,country,paid\n", "select id, price, country, paid from stg.v order by id"
	const want = "1 | 12.50 | NO | f \n 2 | 1.10 | NO | t"
	d.run(0, "2 inserted", "import", "table", "v", d.file("v.csv", header+"1,$12.50,NO,NO\n2,1.10,NO,YES"),
		"--create", "--key", "id")
	d.Want(stored, want)

	d.run(1, "it ends within row 3, after 2 of its 4 cells",
		"import", "table", "v", d.file("cut.csv", header+"1,12.50,NO,NO\n2,1"))
	d.Want(stored, want)
	d.run(1, "row 2 has fewer cells than the header, and would erase its stored paid",
		"import", "table", "v", d.file("ragged.csv", header+"1,12.50,NO\n2,1,NO,YES\n"))
	d.Want(stored, want)
	d.run(0, "1 updated", "import", "table", "v", d.file("emptied.csv", header+"1,12.50,NO,\n"))
	d.run(0, "1 inserted", "import", "table", "v", d.file("ragged.csv", header+"1,12.50,NO\n3,1"))
}

func TestImportTableKeepsVersionsAsText(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	file := d.file("apps.csv", "app,App Version,price,weight\n1.10,2.10,1.10,12.50\n1.9,2.11,1.90,3.5\n")
	d.run(0, "app text,\n  app_version text,\n  price numeric,\n  weight numeric", "import", "table", "apps", file, "--create")
	d.Want("select app, app_version from stg.apps order by 2", "1.10 | 2.10 \n 1.9 | 2.11")

	// With nothing to tell them from amounts they are numbers, which keep their zeros.
	d.run(0, "n numeric", "import", "table", "v", d.file("v.csv", "n\n1.10\n1.11\n"), "--create")
	d.run(0, "n\n1.10\n1.11", "export", "stg.v")
	path := filepath.Join(d.dir, "v.xlsx")
	d.run(0, "2 rows", "export", "stg.v", "-o", path)
	d.run(0, "2 inserted", "import", "table", "shown", path, "--create", "--type", "n=text")
	d.Want("select n from stg.shown order by 1", "1.10 \n 1.11")
}
