package console

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// source is a statement over one view, which it calls v. Every page, export and action goes through
// [visit.statement], so the login's rights and sites are applied in this one place.
type source struct {
	view string
	// sql takes a request's values only as the parameters that [visit.readParams] lists.
	sql string
	// everySite gives v the rows of all the login's sites, where it otherwise has those of the chosen one.
	everySite bool
}

// relation is a view that exists and that the login may read.
type relation struct {
	hasSites bool
	// columns is its select list, in which those that the login may not see are NULL.
	columns string
}

// row holds values as PostgreSQL prints them, so ids keep their digits. NULL is empty.
type row map[string]string

type result struct {
	columns []string
	// types has the OID of each column's type.
	types map[string]uint32
	rows  []row
}

// site is one of a pipeline's. A pipeline without sites has site 0.
type site struct {
	Key, Name      string
	pipeline, zone string
	id             int64
	today          time.Time
}

// mayRead tells whether the login may read a source's view, and see what its functions give.
func (v *visit) mayRead(s source) bool {
	_, ok := v.readable[s.view]
	return ok && !slices.ContainsFunc(v.revealing, func(name string) bool { return strings.Contains(s.sql, name+"(") })
}

func (v *visit) statement(s source) (string, error) {
	if !v.mayRead(s) {
		return "", errForbidden
	}
	view := v.readable[s.view]
	filter := "true"
	if view.hasSites && !s.everySite {
		filter = "site_id = @site"
	} else if view.hasSites && v.Login.sites != nil {
		filter = "site_id = any (@sites)"
	}
	rows := "select " + view.columns + " from " + s.view + " where " + filter
	return "with v as not materialized (" + rows + ") " + s.sql, nil
}

func (v *visit) read(s source) (result, error) {
	sql, err := v.statement(s)
	if err != nil {
		return result{}, err
	}
	return v.query(sql)
}

func (v *visit) query(sql string) (result, error) {
	var rows []row
	found, err := v.each(sql, func(r row) error { rows = append(rows, r); return nil })
	found.rows = rows
	return found, err
}

// each hands over a query's rows one by one, and returns its columns.
// It plans for the values at hand and keeps no prepared statement, which a deploy would invalidate.
func (v *visit) each(sql string, take func(row) error) (result, error) {
	rows, _ := v.tx.Query(v.r.Context(), sql, pgx.QueryExecModeExec, v.args) // rows.Err has the error
	defer rows.Close()
	found := result{types: map[string]uint32{}}
	described := rows.FieldDescriptions()
	for _, field := range described {
		if !strings.HasPrefix(field.Name, totalPrefix) {
			found.columns, found.types[field.Name] = append(found.columns, field.Name), field.DataTypeOID
		}
	}
	for rows.Next() {
		r := row{}
		for i, value := range rows.RawValues() {
			r[described[i].Name] = string(value)
		}
		if err := take(r); err != nil {
			return found, err
		}
	}
	return found, rows.Err()
}

// loadAccess asks the database which of the pages' views the login may read, and lists its sites.
func (v *visit) loadAccess() error {
	v.args = pgx.NamedArgs{"sites": v.Login.sites, "login": v.Login.Name, "chinese": v.language == chinese}
	v.args["may_see_phones"] = v.Login.isAdmin || slices.Contains(v.Login.rights, "phone")
	v.readable = map[string]relation{}
	var name string
	var view relation
	rows, _ := v.tx.Query(v.r.Context(), "select * from meta.console_access($1, nullif($2, $3))", allViews(),
		v.Login.Name, administrator.Name)
	if _, err := pgx.ForEachRow(rows, []any{&name, &view.hasSites, &view.columns},
		func() error { v.readable[name] = view; return nil }); err != nil {
		return err
	}

	// The engine keeps from a login what an error may quote of restricted data.
	if v.Login.Name != administrator.Name {
		const asLogin = "select set_config('strata.for_login', 'on', true), meta.console_revealing()"
		if err := v.tx.QueryRow(v.r.Context(), asLogin).Scan(nil, &v.revealing); err != nil {
			return err
		}
	}

	var s site
	rows, _ = v.tx.Query(v.r.Context(), `
		select pipeline, site_id, time_zone, etl.business_day(now(), time_zone, day_start)
		from etl.sites where $1::bigint[] is null or site_id = any ($1)
		order by site_id = 0, pipeline, site_id`, v.Login.sites)
	_, err := pgx.ForEachRow(rows, []any{&s.pipeline, &s.id, &s.zone, &s.today}, func() error {
		s.Name = strconv.FormatInt(s.id, 10)
		if s.Key = s.pipeline + ":" + s.Name; s.id == 0 {
			s.Name = s.pipeline
		}
		v.sites = append(v.sites, s)
		return nil
	})
	if _, named := v.readable[siteNames]; err != nil || !named {
		return err
	}
	names, err := v.read(source{view: siteNames, sql: "select pipeline || ':' || site_id as key, shop_name from v",
		everySite: true})
	for _, r := range names.rows {
		if i := slices.IndexFunc(v.sites, func(s site) bool { return s.Key == r["key"] }); i >= 0 {
			v.sites[i].Name = cmp.Or(r["shop_name"], v.sites[i].Name)
		}
	}
	return err
}

// IsWhole tells whether the site stands for a pipeline that has no sites.
func (s site) IsWhole() bool { return s.id == 0 }

// is tells whether text, an id with or without "pipeline:" before it, means this site.
func (s site) is(text string) bool { return text == s.Key || s.pipeline+":"+text == s.Key }

// siteName names a row's site. A row without one is of all its pipeline's.
func (v *visit) siteName(pipeline, id string) string {
	key := strings.TrimPrefix(pipeline+":"+cmp.Or(id, "0"), ":")
	if i := slices.IndexFunc(v.sites, func(s site) bool { return s.is(key) }); i >= 0 {
		return v.sites[i].Name
	}
	return cmp.Or(id, v.say("table.all_sites", pipeline))
}

// eachColumn makes a select list by writing each name into a format.
func eachColumn(format string, names []string) string {
	listed := make([]string, len(names))
	for i, name := range names {
		listed[i] = fmt.Sprintf(format, name)
	}
	return strings.Join(listed, ", ")
}
