package console

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"mime"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/cli/export"
)

// Files that leave through the console.

var contentTypes = map[string]string{
	"csv":  "text/csv; charset=utf-8",
	"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

func (s *server) alone(v *visit, work func() error) error {
	if err := s.heavy.Acquire(v.r.Context(), 1); err != nil {
		return err
	}
	defer s.heavy.Release(1)
	return work()
}

// export sends all of a block's rows or none: a file that is cut short would pass for a whole one.
func (s *server) export(v *visit) error {
	id, format := v.r.URL.Query().Get("export"), v.r.URL.Query().Get("format")
	var listed *shown
	var content bytes.Buffer
	write := func() error {
		i := slices.IndexFunc(v.Page.blocks, func(b block) bool { return b.ID == id && b.IsList() })
		if i < 0 || contentTypes[format] == "" || v.IsEmpty {
			return errNotFound
		}
		if v.Page.heading != "" {
			if _, err := v.loadFirst(); err != nil {
				return err
			}
		}
		listed = &shown{block: &v.Page.blocks[i], V: v}
		return listed.writeFile(&content, format)
	}
	if err := s.alone(v, func() error { return s.transact(v, pgx.ReadOnly, write) }); err != nil {
		return err
	}
	name := v.say("block." + id)
	for _, fact := range listed.subject() {
		name += fmt.Sprintf(" %.30s", fact.Value)
	}
	v.sendFile(name, format, content.Bytes())
	return nil
}

// subject says whose rows a block's are, and of when.
func (s *shown) subject() (facts []export.Fact) {
	v := s.V
	add := func(label, value string) { facts = append(facts, export.Fact{Label: label, Value: value}) }
	if v.Site.Key != "" {
		add(v.siteLabel(), v.Site.Name)
	}
	if v.heading != "" {
		add(fields()[v.Page.heading][v.language], v.heading)
	}
	if (v.Page.hasPeriod() || v.Page.Picker == "day") && !s.isTimeless {
		add(v.say("export.period"), v.Period.String())
	} else {
		add(v.say("export.as_of"), v.Params["today"])
	}
	return facts
}

// siteLabel is what the page's section calls a site.
func (v *visit) siteLabel() string {
	return cmp.Or(v.Optional("section."+v.Page.Section.ID+".site"), fields()["site_id"][v.language])
}

// fileColumns are those of the screen in its order, and after them the ids that the screen only links by.
func (s *shown) fileColumns() ([]column, error) {
	var visible, ids []column
	for _, name := range s.columns {
		switch c, err := s.V.column(name); {
		case err != nil:
			return nil, err
		case c.format != formatKey:
			visible = append(visible, c)
		case strings.HasSuffix(name, "_id"):
			ids = append(ids, c)
		}
	}
	return append(visible, ids...), nil
}

func (s *shown) layout(format string, columns []column) export.Layout {
	layout := export.Layout{Format: format, Title: s.V.say("block." + s.ID), Facts: s.subject()}
	if c := s.V.Coverage; c != nil && len(c.Missing) > 0 {
		layout.Facts = append(layout.Facts, export.Fact{Label: s.V.say("export.missing"), Value: c.Missing.String()})
	}
	for _, c := range columns {
		kind := c.format.inFiles(s.types[c.Name])
		layout.Columns = append(layout.Columns, export.Column{Heading: c.Label, Kind: kind})
	}
	return layout
}

func (s *shown) writeFile(w io.Writer, format string) error {
	sql, err := s.ordered()
	if err != nil {
		return err
	} else if s.result, err = s.V.query(sql + " limit 0"); err != nil {
		return err
	}
	columns, err := s.fileColumns()
	if err != nil {
		return err
	}
	table, err := export.NewTable(w, s.layout(format, columns))
	if err != nil {
		return err
	}
	defer table.Close()
	values := func(r row) (values []string) {
		for i, c := range columns {
			if values = append(values, r[c.Name]); table.Columns[i].Kind == export.Text {
				values[i] = s.V.text(c, r)
			}
		}
		return values
	}

	count, last := 0, row{}
	_, err = s.V.each(fmt.Sprint(sql, " limit ", exportRows+1), func(r row) error {
		if count, last = count+1, r; count > exportRows {
			return badRequest("error.too_many", exportRows)
		}
		return table.Add(values(r))
	})
	if err == nil && len(s.totals) > 0 {
		err = table.Add(append([]string{s.V.say("table.total")}, values(s.totalOf(last))[1:]...))
	}
	if err != nil {
		return err
	}
	return table.Finish()
}

// notInNames matches what some file system refuses in a name, and the spaces around it.
var notInNames = regexp.MustCompile(`[\s\pC\\/:*?"<>|]+`)

func (v *visit) sendFile(name, format string, content []byte) {
	name = notInNames.ReplaceAllString(name, " ") + "." + format
	v.w.Header().Set("Content-Type", contentTypes[format])
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	http.ServeContent(v.w, v.r, "", time.Time{}, bytes.NewReader(content))
}
