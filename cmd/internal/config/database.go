package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
)

// Database holds the flags that name a database.
type Database struct {
	DSN      string `name:"pg-dsn" placeholder:"URL" help:"The database. Default: DATABASE_URL, else the PG* variables, else a private local cluster."`
	Host     string `name:"pg-host" placeholder:"HOST" help:"Its host."`
	Port     string `name:"pg-port" placeholder:"N" help:"Its port."`
	Name     string `name:"pg-name" placeholder:"NAME" help:"Its name."`
	User     string `name:"pg-user" placeholder:"ROLE" help:"The role to connect as."`
	Password string `name:"pg-password" placeholder:"TEXT" help:"The role's password. PGPASSWORD keeps it out of the process list."`
}

// Target is a database. The password is apart, so that DSN can be shown and
// passed to psql. What DSN leaves open comes from the PG* variables.
type Target struct{ DSN, Password string }

var passwordKeyword = regexp.MustCompile(`(?:^|\s)password\s*=\s*(?:'((?:[^'\\]|\\.)*)'|((?:[^\s\\]|\\.)*))`)

// Target returns the database that the flags and the environment name, and false if they name none.
func (d Database) Target() (Target, bool, error) {
	dsn := cmp.Or(d.DSN, os.Getenv("DATABASE_URL"))
	named := dsn != "" || d != Database{} || slices.ContainsFunc(
		[]string{"PGHOST", "PGHOSTADDR", "PGPORT", "PGDATABASE", "PGUSER", "PGSERVICE"},
		func(name string) bool { return os.Getenv(name) != "" })
	parts := [][2]string{{"host", d.Host}, {"port", d.Port}, {"dbname", d.Name}, {"user", d.User}}
	parts = slices.DeleteFunc(parts, func(part [2]string) bool { return part[1] == "" })

	var target Target
	var err error
	if strings.HasPrefix(dsn, "postgres://") || strings.HasPrefix(dsn, "postgresql://") {
		target, err = fromURL(dsn, parts)
	} else {
		target, err = fromKeywords(dsn, parts)
	}
	target.Password = cmp.Or(d.Password, target.Password)
	return target, named, err
}

var errMalformed = errors.New("the database is neither a URL such as postgres://user:password@host/name " +
	"(with special characters percent-encoded) nor settings such as host=localhost dbname=name")

func fromURL(dsn string, parts [][2]string) (Target, error) {
	address, err := url.Parse(dsn)
	if err != nil || address.Fragment != "" || strings.Contains(address.Path, "@") {
		return Target{}, errMalformed // The parser's own message would quote the password.
	}
	query := address.Query()
	password, _ := address.User.Password()
	password = cmp.Or(query.Get("password"), password)
	if address.User != nil {
		address.User = url.User(address.User.Username())
	}
	query.Del("password")
	for _, part := range parts {
		query.Set(part[0], part[1])
	}
	address.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	address.Path = cmp.Or(address.Path, "/")
	return Target{address.String(), password}, nil
}

func fromKeywords(dsn string, parts [][2]string) (Target, error) {
	if before, _, found := strings.Cut(dsn, "="); dsn != "" && (!found || strings.Contains(before, ":")) {
		return Target{}, errMalformed
	}
	var password string
	if match := passwordKeyword.FindStringSubmatch(dsn); match != nil {
		password = strings.NewReplacer(`\\`, `\`, `\'`, `'`, `\ `, ` `).Replace(match[1] + match[2])
	}
	settings := []string{passwordKeyword.ReplaceAllString(dsn, "")}
	for _, part := range parts {
		settings = append(settings, fmt.Sprintf("%s='%s'", part[0], strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(part[1])))
	}
	return Target{strings.TrimSpace(strings.Join(settings, " ")), password}, nil
}
