package pgtest

import (
	"fmt"

	"strata/sql/pg/localdb"
)

// LinkTo lets the database read another through postgres_fdw, as the server "far".
func (db *DB) LinkTo(far *DB) {
	db.t.Helper()
	config := far.Pool.Config().ConnConfig
	db.Admin().Exec(fmt.Sprintf(`
		create extension postgres_fdw;
		create server far foreign data wrapper postgres_fdw options (host '%s', port '%d', dbname '%s');
		alter server far owner to %[4]s;
		create user mapping for %[4]s server far options (user '%[4]s', password_required 'false')`,
		config.Host, config.Port, config.Database, localdb.Owner))
}

// Admin returns the same database as a superuser sees it.
func (db *DB) Admin() *DB {
	db.t.Helper()
	return connect(db.t, &DB{URL: db.AdminURL, AdminURL: db.AdminURL, Cluster: db.Cluster, t: db.t})
}
