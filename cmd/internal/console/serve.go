package console

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/sql/pg/pgsession"
)

// servePage shows a page or exports one of its blocks. A POST first runs one of its actions.
func (s *server) servePage(v *visit) error {
	switch {
	case v.r.Method == http.MethodPost:
		if err := s.post(v); isMendable(err) {
			v.fail(err, s.Logger)
		} else if err != nil {
			return err
		}
	case v.r.Method != http.MethodGet && v.r.Method != http.MethodHead:
		return problem{status: http.StatusMethodNotAllowed, message: "error.not_found"}
	case v.r.URL.Query().Has("export"):
		return s.export(v)
	}
	if err := s.transact(v, pgx.ReadOnly, v.loadBlocks); err != nil {
		return err
	}
	return v.render()
}

// transact works out which page, site and dates are meant, and then does the work under the limit on time.
func (s *server) transact(v *visit, mode pgx.TxAccessMode, work func() error) error {
	options := pgx.TxOptions{AccessMode: mode, IsoLevel: pgx.ReadCommitted}
	if mode == pgx.ReadOnly {
		options.IsoLevel = pgx.RepeatableRead // A page's figures agree with each other.
	}
	return pgx.BeginTxFunc(v.r.Context(), s.Pool, options, func(tx pgx.Tx) error {
		v.tx, v.sites = tx, nil
		for _, step := range []func() error{
			v.loadAccess, v.choosePage, v.chooseSite, v.applySettings, v.readParams,
			v.findLatest, v.choosePeriod, v.readCoverage, v.prepare,
		} {
			if err := step(); err != nil {
				return err
			}
		}
		return pgsession.GuardValues(v.r.Context(), tx, work)
	})
}

func (v *visit) choosePage() error {
	path := v.r.URL.Path
	if menu := v.Menu(); path == "/" && len(menu) > 0 {
		path = menu[0].Address
	} else if path == "/" {
		return errForbidden
	}
	p := findPage(path)
	if p == nil || v.Login.isAdmin && !v.mayOpen(p) {
		return errNotFound
	} else if !v.mayOpen(p) {
		return errForbidden
	}
	v.Page = p
	return nil
}

func (v *visit) applySettings() error {
	_, err := v.tx.Exec(v.r.Context(), `
		select set_config('statement_timeout', $1, true), set_config('timezone', $2, true),
			set_config('datestyle', 'ISO', true), set_config('jit', 'off', true)`,
		strconv.FormatInt(queryTime.Milliseconds(), 10), v.Zone())
	if err != nil {
		return err
	}
	return pgsession.ShareZone(v.r.Context(), v.tx)
}

func (v *visit) findLatest() error {
	v.latest = v.today()
	v.IsEmpty = v.Page.bySite && len(v.Sites) == 0
	if v.Page.latest != nil && !v.IsEmpty {
		found, err := v.read(*v.Page.latest)
		if err != nil {
			return err
		}
		if v.IsEmpty = len(found.rows) == 0 || found.rows[0]["day"] == ""; !v.IsEmpty {
			// A day before the year 1 or after 9999 is none to open on.
			if day, err := time.Parse(time.DateOnly, found.rows[0]["day"]); err == nil {
				v.latest = day
			}
		}
	}
	return nil
}

func (v *visit) loadBlocks() error {
	for i := range v.Page.blocks {
		b := &v.Page.blocks[i]
		if !v.mayRead(b.source) || v.IsEmpty {
			continue
		}
		var loaded *shown
		var err error
		if i == 0 {
			loaded, err = v.loadFirst()
		} else {
			loaded, err = v.load(b)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", b.ID, err)
		} else if len(loaded.rows) > 0 || !b.optional {
			v.Blocks = append(v.Blocks, loaded)
		}
	}
	return nil
}

// loadFirst loads the page's first block, which may give its heading.
func (v *visit) loadFirst() (*shown, error) {
	loaded, err := v.load(&v.Page.blocks[0])
	if err != nil || v.Page.heading == "" {
		return loaded, err
	} else if len(loaded.rows) == 0 {
		return nil, errNotFound
	}
	v.heading = loaded.rows[0][v.Page.heading]
	return loaded, nil
}
