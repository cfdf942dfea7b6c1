package main

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/cli/report"
)

type loginCommand struct {
	Issue  loginIssueCommand  `cmd:"" help:"Add a console login, and print its link."`
	Revoke loginRevokeCommand `cmd:"" help:"Remove a console login, and log out its browsers."`
	List   loginListCommand   `cmd:"" help:"List the console's logins."`
}

type loginIssueCommand struct {
	Name     string   `arg:"" help:"Who it is for. Calls and phone look-ups are recorded under this name."`
	StoreID  []int64  `xor:"sites" required:"" placeholder:"N" help:"The sites that it may see. Site 0 is the pipelines without sites."`
	AllSites bool     `xor:"sites" required:"" help:"Let it see every site, later ones too."`
	Rights   []string `default:"reader,recorder" help:"Any of reader, recorder (${recorded}), pay, manage_pay, phone and enqueuer (operations)."`
	Days     *int     `placeholder:"N" help:"Days after which it expires. Default: never."`
	URL      *url.URL `default:"http://127.0.0.1:8080" help:"The console's address, for the link."`
}

func (c *loginIssueCommand) Run(ctx context.Context, a *app) error {
	if c.URL.Host == "" || c.URL.Scheme != "http" && c.URL.Scheme != "https" {
		return usagef("--url must be like https://strata.example.com")
	}
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	var token string
	err = pool.QueryRow(ctx, "select etl.issue_login($1, $2, $3, make_interval(days => $4))", c.Name, c.Rights, c.StoreID, c.Days).Scan(&token)
	if err != nil {
		return asUsage(err)
	}
	link := loginLink(*c.URL, token)
	return a.print(map[string]string{"name": c.Name, "token": token, "link": link}, func(w io.Writer) {
		fmt.Fprintf(w, "Send this link to %s alone. It is not shown again.\n%s\n", c.Name, link)
	})
}

func loginLink(console url.URL, token string) string {
	console.Path, console.RawQuery = "/", url.Values{"token": {token}}.Encode()
	return console.String()
}

type loginRevokeCommand struct {
	Name string `arg:""`
}

func (c *loginRevokeCommand) Run(ctx context.Context, a *app) error {
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	if _, err := pool.Exec(ctx, "select etl.revoke_login($1)", c.Name); err != nil {
		return asUsage(err)
	}
	return a.print(map[string]string{"revoked": c.Name}, func(w io.Writer) { fmt.Fprintln(w, "Revoked", c.Name) })
}

type loginListCommand struct{}

func (*loginListCommand) Run(ctx context.Context, a *app) error {
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	type login struct {
		Name    string   `json:"name"`
		Rights  []string `json:"rights"`
		Sites   []string `json:"sites"`
		Expires string   `json:"expires"`
		Expired bool     `json:"expired"`
	}
	rows, _ := pool.Query(ctx, `
		select name, rights, coalesce(site_ids::text[], '{all}'), coalesce(to_char(expires_at, 'YYYY-MM-DD HH24:MI TZ'), 'never'),
			expires_at <= now()
		from meta.console_login order by name`) // CollectRows returns the error
	logins, err := pgx.CollectRows(rows, pgx.RowToStructByPos[login])
	if err != nil {
		return err
	}
	return a.print(logins, func(w io.Writer) {
		var lines [][]string
		for _, l := range logins {
			if l.Expired {
				l.Expires += " (expired)"
			}
			lines = append(lines, []string{l.Name, strings.Join(l.Rights, ","), strings.Join(l.Sites, ","), l.Expires})
		}
		report.Table(w, []string{"Login", "Rights", "Sites", "Expires"}, lines)
	})
}
