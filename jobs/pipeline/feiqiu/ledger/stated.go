package ledger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// CheckHall refuses a file that names any hall but this one. A hall without a name goes by its id.
func (f File) CheckHall(siteID int64, name string) error {
	id := strconv.FormatInt(siteID, 10)
	for _, hall := range f.halls {
		if hall != id && hall != strings.TrimSpace(name) {
			return fmt.Errorf("the file is of the hall %s, and not of %s: if it belongs here, correct the hall in it",
				hall, cmp.Or(name, id))
		}
	}
	return nil
}

func (f File) checkSite(ctx context.Context, db window.DB, siteID int64) error {
	if len(f.halls) == 0 {
		return nil
	}
	var name string
	err := db.QueryRow(ctx, "select coalesce(shop_name, '') from dws.v_console_site where site_id = $1", siteID).
		Scan(&name)
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return err
	}
	return f.CheckHall(siteID, name)
}

// StatedPeriod is the one period that the file states: a day, a month, or two days with a dash between them. One that
// has none of the lines does not count, since the export was then only a template for other days.
func (f File) StatedPeriod() (first, last string, ok bool) {
	if len(f.periods) != 1 {
		return "", "", false
	}
	first, last, _ = strings.Cut(f.periods[0], " – ")
	last = cmp.Or(last, first)
	if month, err := time.Parse("2006-01", f.periods[0]); err == nil {
		first, last = month.Format(time.DateOnly), month.AddDate(0, 1, -1).Format(time.DateOnly)
	}
	_, errFirst := time.Parse(time.DateOnly, first)
	_, errLast := time.Parse(time.DateOnly, last)
	hasLine := slices.ContainsFunc(f.Lines, func(l Line) bool { return first <= l.Date && l.Date <= last })
	return first, last, errFirst == nil && errLast == nil && hasLine
}
