package config

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"strata/sql/pg/localdb"
)

// FuzzDSN wants a DSN to mean to pgx what it meant before its password was taken out. Nothing connects.
func FuzzDSN(f *testing.F) {
	localdb.IgnoreEnvironment()
	f.Add("postgres://ann:it%27s@db.invalid:6432/shop?sslmode=disable&password=b")
	f.Add(`user=ann password = 'it\'s' host=db.invalid dbname=a\ b`)
	f.Add(`host='db.invalid'password=a`)
	f.Add(`password=a password=b`)
	f.Add(`dbname='a password=b'`)
	f.Add(`password=a\b`)
	f.Add("postgres://db.invalid/shop?password=a+b&user=c+d")
	f.Add("postgres://db.invalid/shop?password=a;b")
	f.Fuzz(func(t *testing.T, dsn string) {
		target, _, err := Database{DSN: dsn}.Target()
		// The settings left out make pgx read files.
		if err != nil || strings.Contains(dsn, "file") || strings.Contains(dsn, "cert") || strings.Contains(dsn, "key") || strings.Contains(dsn, "service") {
			return
		}
		want, err := pgconn.ParseConfig(dsn)
		if err != nil {
			return
		}
		got, err := pgconn.ParseConfig(target.DSN)
		if err != nil {
			t.Fatalf("%q no longer parses: %v", target.DSN, err)
		}
		if got.Password != "" || target.Password != want.Password || got.Host != want.Host || got.Port != want.Port || got.User != want.User || got.Database != want.Database {
			t.Errorf("it became %+v, but means %s:%s@%s:%d/%s", target, want.User, want.Password, want.Host, want.Port, want.Database)
		}
	})
}
